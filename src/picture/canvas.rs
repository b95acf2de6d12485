//! A surface with the few shapes that the pictures are made of.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::colour::{self, Colour};
use super::fonts::Layout;
use super::text::Style;

/// Every picture is this wide, so that one text size means one size on the screen.
pub const WIDTH: f32 = 960.0;
pub const MARGIN: f32 = 24.0;
const MAX_HEIGHT: f32 = 1600.0;

pub type Point = (f32, f32);

pub struct Canvas {
    pixmap: Pixmap,
    /// Their colours are not in the palette.
    has_emoji: bool,
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// Which part of a text lies at the point given for it. Vertically it is always the middle of a digit.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

impl Canvas {
    pub fn new(height: f32) -> Self {
        let height = (height as u32).clamp(1, MAX_HEIGHT as u32);
        let mut pixmap = Pixmap::new(WIDTH as u32, height).expect("the size is small and not zero");
        let [red, green, blue] = colour::NAVY.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Self { pixmap, has_emoji: false }
    }

    /// A rectangle with rounded corners.
    pub fn tile(&mut self, area: Area, radius: f32, colour: Colour) {
        self.fill(area.rounded(radius), colour);
    }

    pub fn frame(&mut self, area: Area, radius: f32, thickness: f32, colour: Colour) {
        self.stroke(area.rounded(radius), thickness, None, colour);
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, thickness: f32, colour: Colour) {
        self.stroke(PathBuilder::from_circle(x, y, radius), thickness, None, colour);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill(path_through(corners), colour);
    }

    pub fn line(&mut self, points: &[Point], thickness: f32, colour: Colour) {
        self.stroke(path_through(points), thickness, None, colour);
    }

    pub fn dashed_line(&mut self, points: &[Point], thickness: f32, colour: Colour) {
        let dash = StrokeDash::new(vec![2.0 * thickness, 3.0 * thickness], 0.0);
        self.stroke(path_through(points), thickness, dash, colour);
    }

    /// One line of text, which the caller has made to fit.
    pub fn text(&mut self, text: &str, (x, y): Point, anchor: Anchor, style: Style, colour: Colour) {
        let left = match anchor {
            Anchor::Left => x,
            Anchor::Centre => x - style.width(text) / 2.0,
            Anchor::Right => x - style.width(text),
        };
        self.write(&style.line(text), (left, y), colour);
    }

    pub fn write(&mut self, layout: &Layout, (left, middle): Point, colour: Colour) {
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        let (pixels, _) = self.pixmap.data_mut().as_chunks_mut::<4>();
        layout.rasterize(colour.0, |x, y, [ink @ .., opacity]| {
            let (x, y) = (x.saturating_add(left.round() as i32), y.saturating_add(middle.round() as i32));
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let [red, green, blue, _] = &mut pixels[(y * width + x) as usize];
                [*red, *green, *blue] = Colour(ink).over([*red, *green, *blue], f32::from(opacity) / 255.0);
                self.has_emoji |= ink != colour.0;
            }
        });
    }

    /// Any text, even a player's: it is cleaned, and then shrunk or cut to the width `room`.
    pub fn label(&mut self, text: &str, at: Point, anchor: Anchor, room: f32, style: Style, colour: Colour) {
        let (text, style) = style.fit(text, room);
        self.text(&text, at, anchor, style, colour);
    }

    pub fn into_png(self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixmap.width(), self.pixmap.height());
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::NoFilter);
        let pixels = if self.has_emoji {
            encoder.set_color(png::ColorType::Rgb);
            self.pixmap
                .data()
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[red, green, blue, _]| [red, green, blue])
                .collect()
        } else {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(colour::PALETTE.as_flattened());
            colour::indexed(self.pixmap.data().as_chunks().0)
        };
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&pixels))
            .expect("every pixel is there, and writing to memory cannot fail");
        file
    }

    /// An empty or infinite shape has no path, and is left out.
    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, dash: Option<StrokeDash>, colour: Colour) {
        let stroke =
            Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

impl Area {
    pub fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn centre(self) -> Point {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::around(self.centre(), (self.width - 2.0 * by).max(0.0), (self.height - 2.0 * by).max(0.0))
    }

    /// The cell at `row` and `column` of a grid whose first cell this is.
    pub fn step(self, row: usize, column: usize) -> Self {
        let (left, top) = (self.left + column as f32 * self.width, self.top + row as f32 * self.height);
        Self { left, top, ..self }
    }

    fn rounded(self, radius: f32) -> Option<Path> {
        // Whole pixels give sharp sides, which also compress best.
        let [left, top, right, bottom] = [self.left, self.top, self.right(), self.bottom()].map(f32::round);
        if left >= right || top >= bottom {
            return None;
        }
        let radius = radius.min((right - left).min(bottom - top) / 2.0);
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.line_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        path.close();
        path.finish()
    }
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
