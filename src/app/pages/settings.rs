//! Settings, and the backup.

use maud::html;

use crate::{
    app::{
        context::Context,
        notices,
        protocol::{Effect, Event},
        save::{Flaw, Theme},
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    basics::{Message, message},
    text::Language,
};

const THEMES: [(&str, Theme); 3] = [("system", Theme::System), ("light", Theme::Light), ("dark", Theme::Dark)];

#[derive(Default)]
pub(in crate::app) struct SettingsPage {
    /// What came of the last backup that was brought in.
    report: Option<Message>,
}

impl Screen for SettingsPage {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Input(name, file) if name == "backup" => {
                self.report = Some(match cx.store.merge_backup(file) {
                    Ok(merged) => message!("backup-merged", taken = merged.taken, unreadable = merged.unreadable),
                    Err(Flaw::Newer) => message!("backup-newer"),
                    Err(Flaw::Damaged) => message!("backup-damaged"),
                });
                cx.adopt(&[]);
            }
            Event::Input(name, value) => cx.change_settings(|settings| match name.as_str() {
                "mistakes" => settings.show_mistakes = value == "true",
                "clock" => settings.clock = value == "true",
                "combinations" => settings.combinations = value == "true",
                "fill" => settings.fill_notes = value == "true",
                "theme" => {
                    settings.theme =
                        THEMES.iter().find(|(name, _)| name == value).map_or(Theme::System, |named| named.1)
                }
                "language" => settings.language = Language::from_tag(value),
                _ => {}
            }),
            Event::Act(act) if act == "export" => {
                cx.effect(Effect::Download { name: format!("quadrille-{}.json", cx.today), text: cx.store.backup() });
            }
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let settings = &cx.settings;
        let switch = |name: &str, on| {
            ui::switch(name, &say!(cx, format!("setting-{name}")), &say!(cx, format!("setting-{name}-about")), on)
        };
        let themes = THEMES.map(|(name, _)| (name, say!(cx, format!("theme-{name}"))));
        let theme = THEMES.iter().find(|(_, theme)| *theme == settings.theme).map_or("", |named| named.0);
        let content = html! {
            section {
                h2.overline { (say!(cx, "settings-play")) }
                .card.rows {
                    (switch("mistakes", settings.show_mistakes))
                    (switch("clock", settings.clock))
                    (switch("combinations", settings.combinations))
                    (switch("fill", settings.fill_notes))
                }
            }
            section {
                h2.overline { (say!(cx, "settings-look")) }
                .card.rows {
                    (ui::choice("theme", &say!(cx, "setting-theme"), &themes, theme))
                    label.row {
                        span.row-text { strong { (say!(cx, "setting-language")) } }
                        select.field #field-language name="language" {
                            option value="" selected[settings.language.is_none()] { (say!(cx, "language-automatic")) }
                            @for (language, name) in Language::ALL.map(|language| (language, language.own_name())) {
                                option value=(language.code()) lang=(language.code()) selected[settings.language == Some(language)] { (name) }
                            }
                        }
                    }
                }
            }
            section {
                h2.overline { (say!(cx, "backup")) }
                .card.prose {
                    p { (say!(cx, "backup-about")) }
                    @if cx.store.kept_aside().next().is_some() { p #kept-aside { (notices::kept_aside(cx)) } }
                    .buttons #backup-buttons {
                        button.button type="button" data-act="export" { (Icon::Download) (say!(cx, "backup-export")) }
                        label.button { (Icon::Upload) (say!(cx, "backup-import")) input.unseen type="file" name="backup" accept=".json,application/json"; }
                    }
                    p #backup-report role="status" { @if let Some(report) = &self.report { (cx.language().say(report)) } }
                }
            }
            p.aside { (say!(cx, "settings-about", version = env!("CARGO_PKG_VERSION"))) }
        };
        ui::page(say!(cx, "settings"), "", "", content, cx)
    }
}
