//! Icons, the games' emblems and the logo.

use maud::{Markup, PreEscaped, Render, html};

use crate::{app::kinds, basics::Kind};

/// Strokes on a square of 24.
#[derive(Clone, Copy)]
pub(in crate::app) struct Icon(pub &'static str);

#[allow(non_upper_case_globals, reason = "used like the variants of an enum, but open to a screen's own icons")]
impl Icon {
    pub const Back: Self = Self("M14.5 5.5 8 12l6.5 6.5");
    pub const Next: Self = Self("M9.5 5.5 16 12l-6.5 6.5");
    pub const Close: Self = Self("M6.5 6.5l11 11M17.5 6.5l-11 11");
    pub const Check: Self = Self("M5 12.5l4.5 4.5L19 7.5");
    pub const Plus: Self = Self("M12 6v12M6 12h12");
    pub const Minus: Self = Self("M6 12h12");
    pub const ZoomIn: Self = Self("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5");
    pub const ZoomOut: Self = Self("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5");
    pub const Menu: Self = Self("M12 5v.6M12 11.7v.6M12 18.4v.6M12.4 5.3h-.8M12.4 12h-.8M12.4 18.7h-.8");
    pub const Undo: Self = Self("M8.5 5 4.5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H10");
    pub const Redo: Self = Self("M15.5 5l4 4-4 4M19 9H9.5a5 5 0 0 0 0 10H14");
    pub const Erase: Self = Self("M9 19.5 4 14.5 14 4.5l6.5 6.5-8.5 8.5zM8.5 10l6.5 6.5M12 19.5h8");
    pub const Pencil: Self = Self("M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7 17 10.5");
    pub const Fill: Self =
        Self("M4 4h16v16H4zM8.5 8.5h.1M12 8.5h.1M15.5 8.5h.1M8.5 12h.1M12 12h.1M15.5 12h.1M8.5 15.5h.1M12 15.5h.1");
    pub const Hint: Self = Self("M9.5 17v-1.5c0-1.5-3.5-2.5-3.5-6.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 6.5V17zM10 20.5h4");
    pub const Restart: Self = Self("M5 13a7 7 0 1 0 2.2-6.1L5 9M5 4.5V9h4.5");
    pub const Share: Self = Self("M12 14.5V4M8.5 7.5 12 4l3.5 3.5M7.5 11h-2v9h13v-9h-2");
    pub const Copy: Self = Self("M9 9h11v11H9zM15 5.5V4H4v11h1.5");
    pub const Print: Self = Self("M7.5 8.5V4h9v4.5M7.5 17H4V8.5h16V17h-3.5M7.5 13.5h9V20h-9z");
    pub const Steps: Self = Self("M4 19.5h5v-5h5v-5h5.5V5");
    pub const Learn: Self =
        Self("M12 7c-2-2-5-2.3-8-1.8V18c3-.5 6-.2 8 1.8 2-2 5-2.3 8-1.8V5.2c-3-.5-6-.2-8 1.8zv12.5");
    pub const Settings: Self = Self(
        "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M12 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
    );
    pub const Calendar: Self = Self("M4.5 6h15v13.5h-15zM4.5 10.5h15M8.5 3.5V7M15.5 3.5V7");
    pub const Lock: Self = Self("M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");
    pub const Camera: Self = Self("M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0");
    pub const Download: Self = Self("M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14");
    pub const Upload: Self = Self("M12 15.5v-11M7.5 9 12 4.5 16.5 9M5 19.5h14");
    pub const Warning: Self = Self("M12 4 21 19.5H3zM12 10v4.2M12 16.8v.1");
    pub const Play: Self = Self("M8 5.5v13L18.5 12z");
    pub const Pause: Self = Self("M8.5 6v12M15.5 6v12");
    pub const First: Self = Self("M7 6v12M17 6l-6 6 6 6");
    pub const Last: Self = Self("M17 6v12M7 6l6 6-6 6");
    pub const Right: Self = Self("M5 12h14M14 7l5 5-5 5");
    pub const Down: Self = Self("M12 5v14M7 14l5 5 5-5");
    pub const Review: Self = Self("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M7.8 10.7l2 2 3.4-3.9");
    pub const Trend: Self = Self("M4 4.5v15h16M8 15l3.5-4 3 2.5L19.5 7");
    pub const Sum: Self = Self("M17.5 7.5V5H6.5l6 7-6 7h11v-2.5");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}

const RACE_EMBLEM: &str = r#"<path class="paper" d="M6 6h16v16H6zM26 6h16v16H26z"/><path class="solid" d="M6 26h16v16H6zM26 26h16v16H26z"/>
    <text x="14" y="18">2</text><text x="34" y="18">6</text><text class="small" x="14" y="37">9</text><text class="small" x="34" y="37">8</text>"#;

/// A corner of each game, by its name. The race is the one that is no kind of puzzle.
pub(in crate::app) fn emblem(game: &str) -> Markup {
    let art = Kind::named(game).map_or(RACE_EMBLEM, |kind| kinds::of(kind).emblem);
    html! { svg.emblem viewBox="0 0 48 48" aria-hidden="true" { (PreEscaped(art)) } }
}

/// Three squares and the tail of a Q.
pub(in crate::app) fn logo() -> Markup {
    html! {
        svg.logo viewBox="0 0 32 32" aria-hidden="true" {
            rect data-accent="futoshiki" x="2" y="2" width="13" height="13" rx="3" {}
            rect data-accent="kakuro" x="17" y="2" width="13" height="13" rx="3" {}
            rect data-accent="shikaku" x="2" y="17" width="13" height="13" rx="3" {}
            path d="M19.5 19.5 28 28" {}
        }
    }
}
