//! A kind's drills in order, with what the player has done of them.

use maud::{Markup, html};

use crate::{
    app::{context::Context, game::Drilled, ui::Icon},
    basics::{Kind, Technique},
};

/// A technique opens on its example until the player has done a drill of it.
pub(in crate::app) fn route(kind: Kind, technique: Technique, cx: &Context) -> String {
    let Drilled { unaided, aided } = Drilled::of(kind, technique, &cx.store);
    format!("{}/{}/{}", kind.name(), if unaided > 0 || aided > 0 { "drill" } else { "technique" }, technique.name())
}

pub(in crate::app::learn) fn view(kind: Kind, cx: &Context) -> Markup {
    let course: Vec<_> = kind.drilled().into_iter().map(|it| (it, Drilled::of(kind, it, &cx.store))).collect();
    let next = course.iter().position(|(_, drilled)| drilled.unaided == 0);
    html! {
        section.card.course #techniques {
            h2 { (say!(cx, "course")) }
            p { (say!(cx, "course-about")) }
            ol.rows {
                @for (at, &(technique, Drilled { unaided, aided })) in course.iter().enumerate() {
                    @let (name, is_next) = (technique.name(), next == Some(at));
                    li {
                        a.row id={ "course-" (name) } href={ "#/" (route(kind, technique, cx)) } aria-current=[is_next.then_some("step")] {
                            span.place.done[unaided > 0] aria-hidden="true" { @if unaided > 0 { (Icon::Check) } @else { (at + 1) } }
                            span.row-text {
                                strong { (say!(cx, format!("technique-{name}"))) }
                                @if unaided > 0 {
                                    small { (say!(cx, "course-unaided", count = unaided)) }
                                } @else if is_next {
                                    small { (say!(cx, format!("technique-{name}-about"))) }
                                } @else if aided > 0 {
                                    small { (say!(cx, "course-aided")) }
                                }
                            }
                            (Icon::Next)
                        }
                    }
                }
            }
        }
    }
}
