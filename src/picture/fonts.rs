//! Shaping and glyphs, from the built-in font and then from whichever of the system's has a letter.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use cosmic_text::{
    Align, Attrs, Buffer, Color, Family, FontSystem, Metrics, PhysicalGlyph, Shaping, Stretch, SwashCache,
    Weight, Wrap, fontdb,
};

/// The built-in font's line, in ems.
const LINE_HEIGHT: f32 = 1.164;
/// The height of a digit, as a share of a line.
const DIGIT_HEIGHT: f32 = 0.63;
/// The caches are emptied when one holds this many layouts or glyphs.
const MOST_CACHED: usize = 2048;

/// Read at the first picture, so that a bot which draws none holds no fonts.
static DATABASE: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    for file in [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()] {
        database.load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    database.load_system_fonts();
    database
});

thread_local!(static FONTS: RefCell<Option<Fonts>> = const { RefCell::new(None) });

/// Frees what this thread holds of fonts, which is some 20 MB once it has drawn Chinese.
pub fn release() {
    FONTS.set(None);
}

fn with_fonts<T>(act: impl FnOnce(&mut Fonts) -> T) -> T {
    let open = || Fonts {
        system: FontSystem::new_with_locale_and_db("zh-CN".into(), DATABASE.clone()),
        glyphs: SwashCache::new(),
        layouts: HashMap::new(),
    };
    FONTS.with_borrow_mut(|fonts| act(fonts.get_or_insert_with(open)))
}

struct Fonts {
    system: FontSystem,
    glyphs: SwashCache,
    layouts: HashMap<TextSpec, Rc<Layout>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TextSpec {
    pub text: String,
    pub is_bold: bool,
    /// The height of a line, in pixels.
    pub size: u16,
    /// Lines are centred in this width, and a word that is wider is broken. With none there is one line.
    pub wrap_at: Option<u16>,
}

/// Text that is ready to draw, placed from its vertical middle. A line is placed from its left side, and
/// wrapped lines from their centre.
pub struct Layout {
    pub width: f32,
    pub lines: usize,
    /// False if no font has one of its letters. That letter is left out.
    pub is_complete: bool,
    glyphs: Vec<PhysicalGlyph>,
}

pub fn lay_out(spec: TextSpec) -> Rc<Layout> {
    with_fonts(|Fonts { system, glyphs, layouts }| {
        if layouts.len().max(glyphs.image_cache.len()) >= MOST_CACHED {
            layouts.clear();
            glyphs.image_cache.clear();
        }
        layouts.entry(spec).or_insert_with_key(|spec| Rc::new(shape(system, spec))).clone()
    })
}

impl Layout {
    /// Calls `plot` with each pixel that the text touches, its colour and its opacity. An emoji keeps its own colours.
    pub fn rasterize(&self, [red, green, blue]: [u8; 3], mut plot: impl FnMut(i32, i32, [u8; 4])) {
        with_fonts(|Fonts { system, glyphs, .. }| {
            for glyph in &self.glyphs {
                glyphs.with_pixels(system, glyph.cache_key, Color::rgb(red, green, blue), |x, y, colour| {
                    if colour.a() > 2 {
                        plot(glyph.x + x, glyph.y + y, colour.as_rgba());
                    }
                });
            }
        });
    }
}

fn shape(system: &mut FontSystem, spec: &TextSpec) -> Layout {
    let size = f32::from(spec.size.max(1));
    let mut buffer = Buffer::new_empty(Metrics::new(size / LINE_HEIGHT, size));
    buffer.set_wrap(Wrap::WordOrGlyph);
    buffer.set_size(spec.wrap_at.map(f32::from), None);
    let weight = if spec.is_bold { Weight::BOLD } else { Weight::NORMAL };
    let attrs =
        Attrs::new().family(Family::Name("DejaVu Sans")).stretch(Stretch::SemiCondensed).weight(weight);
    let align = if spec.wrap_at.is_some() { Align::Center } else { Align::Left };
    buffer.set_text(&spec.text, &attrs, Shaping::Advanced, Some(align));
    buffer.shape_until_scroll(system, false);

    let lines = buffer.layout_runs().count();
    let left = -f32::from(spec.wrap_at.unwrap_or(0) / 2);
    let mut layout = Layout { width: 0.0, lines, is_complete: true, glyphs: Vec::new() };
    for (line, run) in buffer.layout_runs().enumerate() {
        let baseline = size * (line as f32 - (lines - 1) as f32 / 2.0 + DIGIT_HEIGHT / 2.0);
        layout.width = layout.width.max(run.line_w);
        layout.is_complete &= run.glyphs.iter().all(|glyph| glyph.glyph_id != 0);
        // On whole pixels every copy of a letter is identical, which compresses well.
        let drawn = run.glyphs.iter().filter(|glyph| glyph.glyph_id != 0);
        layout.glyphs.extend(
            drawn.map(|glyph| glyph.physical((left + glyph.x.round() - glyph.x, baseline.round()), 1.0)),
        );
    }
    layout
}
