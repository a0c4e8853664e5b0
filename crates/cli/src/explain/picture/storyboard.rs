//! What a picture is of, and its panels side by side or one after another.

use super::font;
use super::scene::{FAINT_INK, INK, Scene};
use crate::explain::{Days, Mistaken, SearchedDay};
use crate::text::Lang;
use popmove_core::history::History;

const MARGIN: f32 = 24.0;
pub const GUTTER: f32 = 32.0;
const TITLE_LINE: f32 = 40.0;
const TITLE_SIZE: f32 = 22.0;
const FOOTER_LINE: f32 = 20.0;
const FOOTER_SIZE: f32 = 13.0;
/// A strip wraps at about a blog's width.
const WIDEST: f32 = 1240.0;
/// In hundredths of a second.
const LAST_HOLD: u16 = 400;

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Days,
    Beside(&'a Mistaken),
    Search(&'a SearchedDay),
}

/// All that is asked of a picture.
pub struct Sheet<'a> {
    /// The right run.
    pub history: &'a History,
    pub subject: Subject<'a>,
    pub days: Days,
    pub shows_differences: bool,
    pub lang: Lang,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Strip,
    /// With at most this many days or steps.
    Film(usize),
}

/// Draws the panel of this number, with its corner at a point. The numbers come in order.
type Draw<'a> = Box<dyn FnMut(&mut Scene, usize, f32, f32) + 'a>;

pub struct Storyboard<'a> {
    pub title: Option<String>,
    /// The size of each panel.
    pub width: f32,
    pub height: f32,
    /// For each panel, the hundredths of a second that a film shows it.
    pub holds: Vec<u16>,
    pub most_columns: usize,
    pub draw: Draw<'a>,
    pub footer: Vec<String>,
}

impl Sheet<'_> {
    pub(super) fn strip(&self) -> Scene {
        let mut storyboard = self.storyboard(Form::Strip);
        storyboard.scene(0, storyboard.holds.len())
    }

    /// Each scene comes with its hold.
    pub(super) fn film(&self, most: usize) -> impl Iterator<Item = (Scene, u16)> {
        let mut storyboard = self.storyboard(Form::Film(most));
        let last = storyboard.holds.len() - 1;
        storyboard.holds[last] = LAST_HOLD;
        (0..=last).map(move |number| (storyboard.scene(number, 1), storyboard.holds[number]))
    }

    fn storyboard(&self, form: Form) -> Storyboard<'_> {
        let mut storyboard = match self.subject {
            Subject::Days => self.of_days(form),
            Subject::Beside(mistaken) => self.beside(mistaken, form),
            Subject::Search(day) => self.of_search(day, form),
        };
        let (size, band) = (
            self.history.problem().grid().size(),
            self.history.problem().band(),
        );
        storyboard.footer.insert(
            0,
            format!("N = {size}, L = {}, R = {}", band.low(), band.high()),
        );
        storyboard
    }
}

impl Storyboard<'_> {
    fn scene(&mut self, first: usize, count: usize) -> Scene {
        let (width, height) = (self.width + GUTTER, self.height + GUTTER / 2.0);
        let rows =
            count.div_ceil((((WIDEST + GUTTER) / width) as usize).clamp(1, self.most_columns));
        let columns = count.div_ceil(rows);
        let top = MARGIN + self.title.as_ref().map_or(0.0, |_| TITLE_LINE);
        let bottom = top + rows as f32 * height;
        let words = self
            .footer
            .iter()
            .map(|line| font::width(line, FOOTER_SIZE))
            .chain(
                self.title
                    .iter()
                    .map(|title| font::width(title, TITLE_SIZE)),
            );
        let mut scene = Scene {
            width: 2.0 * MARGIN + words.fold(columns as f32 * width - GUTTER, f32::max).ceil(),
            height: bottom + self.footer.len() as f32 * FOOTER_LINE + MARGIN / 2.0,
            shapes: Vec::new(),
        };
        if let Some(title) = &self.title {
            scene.write(MARGIN + 2.0, MARGIN + TITLE_SIZE, TITLE_SIZE, title, INK);
        }
        for place in 0..count {
            let (x, y) = (
                (place % columns) as f32 * width,
                (place / columns) as f32 * height,
            );
            (self.draw)(&mut scene, first + place, MARGIN + x, top + y);
        }
        for (line, text) in self.footer.iter().enumerate() {
            scene.write(
                MARGIN + 2.0,
                bottom + 8.0 + line as f32 * FOOTER_LINE,
                FOOTER_SIZE,
                text,
                FAINT_INK,
            );
        }
        scene
    }
}
