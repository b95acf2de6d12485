//! Bars and lines over whole numbers.

use super::axis::{XAxis, YAxis};
use super::canvas::{Anchor, Area, Canvas, MARGIN, Point, WIDTH};
use super::colour::{CORAL, Colour, GOLD, GREY, NAVY, SLATE, TEAL, WHITE};
use super::text::Style;
use crate::domain::picture::{Chart, Series, Shape};

const HEIGHT: f32 = 640.0;
const ROOM: f32 = WIDTH - 2.0 * MARGIN;
const ROW: f32 = 44.0;
const TEXT_SIZE: f32 = 30.0;
/// A series' place in the chart picks its colour and the shape of its points. Further series are left off.
const STYLES: [(Colour, Marker); 4] =
    [(TEAL, Marker::Disc), (GOLD, Marker::Diamond), (CORAL, Marker::Square), (WHITE, Marker::Triangle)];
const MAX_POINTS: usize = 1001;
const MAX_MARKS: usize = 4;

#[derive(Clone, Copy)]
enum Marker {
    Disc,
    Diamond,
    Square,
    Triangle,
}

/// The area inside the axes.
struct Plot {
    area: Area,
    x_axis: XAxis,
    y_axis: YAxis,
}

pub fn draw(chart: &Chart) -> Canvas {
    let series = &chart.series[..chart.series.len().min(STYLES.len())];
    let marks = &chart.marks[..chart.marks.len().min(MAX_MARKS)];
    let mut canvas = Canvas::new(HEIGHT);
    let style = Style::regular(TEXT_SIZE);

    canvas.label(&chart.title, (MARGIN, 48.0), Anchor::Left, ROOM, Style::bold(44.0), WHITE);
    let mut top = 98.0;
    canvas.label(&chart.y_label, (MARGIN, top), Anchor::Left, ROOM, style, GREY);
    if series.len() > 1 {
        top += ROW;
        legend(&mut canvas, series, top);
    }
    top += if marks.is_empty() { ROW } else { 1.7 * ROW };

    let all_points = || series.iter().flat_map(points);
    let x_axis = XAxis::covering(all_points().map(|(x, _)| x).chain(marks.iter().map(|&(x, _)| x)));
    let y_axis = YAxis::reaching(all_points().map(|(_, y)| y).fold(0.0, f64::max), chart.y_scale);
    let widest_tick = y_axis.ticks().iter().map(|(_, label)| style.width(label)).fold(0.0, f32::max);
    let left = MARGIN + widest_tick + 14.0;
    let area = Area { left, top, width: WIDTH - MARGIN - left, height: HEIGHT - 112.0 - top };
    let plot = Plot { area, x_axis, y_axis };

    plot.axes(&mut canvas);
    canvas.label(&chart.x_label, (area.centre().0, HEIGHT - 38.0), Anchor::Centre, area.width, style, GREY);
    let of_shape = |shape| series.iter().zip(STYLES).filter(move |(series, _)| series.shape == shape);
    for (place, (series, (colour, _))) in of_shape(Shape::Bars).enumerate() {
        plot.bars(&mut canvas, series, place, of_shape(Shape::Bars).count(), colour);
    }
    plot.marks(&mut canvas, marks);
    for (series, (colour, marker)) in of_shape(Shape::Line) {
        plot.line(&mut canvas, series, marker, colour);
    }
    canvas
}

fn points(series: &Series) -> impl Iterator<Item = (i32, f64)> + Clone {
    series.points.iter().copied().filter(|(_, y)| y.is_finite()).take(MAX_POINTS)
}

fn legend(canvas: &mut Canvas, series: &[Series], y: f32) {
    const KEY: f32 = 56.0;
    const GAP: f32 = 28.0;
    let room = ROOM / series.len() as f32 - KEY - GAP;
    let mut left = MARGIN;
    for (series, (colour, marker)) in series.iter().zip(STYLES) {
        let centre = (left + 22.0, y);
        match series.shape {
            Shape::Bars => canvas.tile(Area::around(centre, 44.0, 24.0), 5.0, colour),
            Shape::Line => {
                canvas.line(&[(left + 2.0, y), (left + 42.0, y)], 5.0, colour);
                marker.draw(canvas, centre, colour);
            }
        }
        let (name, style) = Style::regular(TEXT_SIZE).fit(&series.name, room);
        canvas.text(&name, (left + KEY, y), Anchor::Left, style, WHITE);
        left += KEY + style.width(&name) + GAP;
    }
}

impl Plot {
    fn x(&self, value: impl Into<i64>) -> f32 {
        self.area.left + self.x_axis.place(value.into()) * self.area.width
    }

    fn y(&self, value: f64) -> f32 {
        self.area.bottom() - self.y_axis.place(value) * self.area.height
    }

    fn slot_width(&self) -> f32 {
        self.area.width / self.x_axis.count()
    }

    fn axes(&self, canvas: &mut Canvas) {
        let (area, style) = (self.area, Style::regular(TEXT_SIZE));
        for (place, label) in self.y_axis.ticks() {
            let y = area.bottom() - place * area.height;
            canvas.tile(Area { top: y, height: 2.0, ..area }, 0.0, if place == 0.0 { GREY } else { SLATE });
            canvas.text(&label, (area.left - 14.0, y), Anchor::Right, style, GREY);
        }
        for tick in self.x_axis.ticks() {
            let x = self.x(tick);
            canvas.tile(Area::around((x, area.bottom() + 5.0), 2.0, 8.0), 0.0, GREY);
            canvas.text(&tick.to_string(), (x, area.bottom() + 32.0), Anchor::Centre, style, GREY);
        }
    }

    /// Draws the series that comes at `place` among the `count` whose bars share each slot.
    fn bars(&self, canvas: &mut Canvas, series: &Series, place: usize, count: usize, colour: Colour) {
        let group = (self.slot_width() * 0.8).min(140.0);
        let width = (group / count as f32).round().max(1.0);
        for (x, y) in points(series).filter(|&(_, y)| y > 0.0) {
            let left = (self.x(x) - group / 2.0).round() + place as f32 * width;
            let height = (self.area.bottom() - self.y(y)).max(1.0);
            canvas.tile(Area { left, top: self.area.bottom() - height, width, height }, width / 10.0, colour);
        }
    }

    fn line(&self, canvas: &mut Canvas, series: &Series, marker: Marker, colour: Colour) {
        let points: Vec<Point> = points(series).map(|(x, y)| (self.x(x), self.y(y))).collect();
        // A dark edge keeps the line apart from bars that are as light as it is.
        canvas.line(&points, 10.0, NAVY);
        canvas.line(&points, 5.0, colour);
        let every = (30.0 / self.slot_width()).ceil().max(1.0) as usize;
        for &point in points.iter().step_by(every) {
            marker.draw(canvas, point, colour);
        }
    }

    /// Dashed vertical lines with labels. Labels that would overlap move aside, and their lines bend to follow.
    fn marks(&self, canvas: &mut Canvas, marks: &[(i32, String)]) {
        const GAP: f32 = 20.0;
        let room = (ROOM + GAP) / marks.len().max(1) as f32 - GAP;
        let mut labels: Vec<_> =
            marks.iter().map(|(x, text)| (*x, Style::bold(28.0).fit(text, room))).collect();
        labels.sort_by_key(|&(x, _)| x);
        let mut still_needed: f32 = labels.iter().map(|(_, (text, style))| style.width(text) + GAP).sum();
        let mut free_from = MARGIN;
        for (value, (text, style)) in labels {
            let (x, width, top) = (self.x(value), style.width(&text), self.area.top);
            let left = (x - width / 2.0).max(free_from).min(WIDTH - MARGIN + GAP - still_needed);
            free_from = left + width + GAP;
            still_needed -= width + GAP;
            canvas.text(&text, (left, top - 34.0), Anchor::Left, style, WHITE);
            let rule = [(x, self.area.bottom() - 2.0), (x, top), (x.max(left).min(left + width), top - 16.0)];
            canvas.dashed_line(&rule, 3.0, WHITE);
        }
    }
}

impl Marker {
    fn draw(self, canvas: &mut Canvas, centre @ (x, y): Point, colour: Colour) {
        for (size, colour) in [(13.0, NAVY), (10.0, colour)] {
            let far = size * 1.25;
            match self {
                Self::Disc => canvas.disc(centre, size, colour),
                Self::Diamond => {
                    canvas.polygon(&[(x - far, y), (x, y - far), (x + far, y), (x, y + far)], colour)
                }
                Self::Square => canvas.tile(Area::around(centre, 1.8 * size, 1.8 * size), 0.0, colour),
                Self::Triangle => {
                    canvas.polygon(&[(x - far, y + size), (x, y - far), (x + far, y + size)], colour)
                }
            }
        }
    }
}
