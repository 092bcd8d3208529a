//! Settings, and the backup.

use std::fmt::{self, Formatter};

use maud::{Markup, html};

use super::{backup_report::Report, storage_advice};
use crate::{
    app::{
        backup,
        command::{self, Argument, commands, named_arguments, take_word},
        context::Context,
        overlay,
        protocol::{Effect, Event},
        save::Theme,
        screen::{Page, Screen},
        ui::{self, Icon},
    },
    text::Language,
};

named_arguments!(Theme);

commands! {
    pub(in crate::app) enum Command {
        Mistakes(on: bool) = "mistakes",
        Clock(on: bool) = "clock",
        Combinations(on: bool) = "combinations",
        FillNotes(on: bool) = "fill",
        DigitFirst(on: bool) = "digit-first",
        GreyFinished(on: bool) = "grey",
        StayAwake(on: bool) = "awake",
        LeftHanded(on: bool) = "left-hand",
        Progress(on: bool) = "progress",
        Theme(theme: Theme) = "theme",
        HighContrast(on: bool) = "contrast",
        /// None follows the browser.
        Language(language: Option<Language>) = "language",
        Export = "export",
        Merge(file: String) = "backup",
    }
}

#[derive(Default)]
pub(in crate::app) struct SettingsPage {
    report: Report,
}

impl SettingsPage {
    /// `part` is empty, or `backup` where the advice on keeping the saves leads.
    pub fn new(part: &str, cx: &mut Context) -> Self {
        if part == "backup" {
            cx.change_settings(|settings| settings.storage_advised = true);
            cx.reveal("backup");
        }
        Self::default()
    }

    fn backup(&self, cx: &Context) -> Markup {
        let merge = Command::Merge(String::new());
        html! {
            p { (say!(cx, "backup-about")) }
            (storage_advice::steps(cx))
            @if cx.store.kept_aside().next().is_some() { p #kept-aside { (overlay::kept_aside(cx)) } }
            .buttons #backup-buttons {
                button.button type="button" data-act=(Command::Export) { (Icon::Download) (say!(cx, "backup-export")) }
                label.button {
                    (Icon::Upload) (say!(cx, "backup-import"))
                    input.unseen type="file" name=(command::Command::verb(&merge)) accept=".json,application/json";
                }
            }
            (self.report.view(cx))
        }
    }
}

impl Screen for SettingsPage {
    type Command = Command;

    fn act(&mut self, command: Command, cx: &mut Context) {
        self.report = Report::None;
        match command {
            Command::Mistakes(on) => cx.change_settings(|settings| settings.show_mistakes = on),
            Command::Clock(on) => cx.change_settings(|settings| settings.clock = on),
            Command::Combinations(on) => cx.change_settings(|settings| settings.combinations = on),
            Command::FillNotes(on) => cx.change_settings(|settings| settings.fill_notes = on),
            Command::DigitFirst(on) => cx.change_settings(|settings| settings.digit_first = on),
            Command::GreyFinished(on) => cx.change_settings(|settings| settings.grey_finished = on),
            Command::StayAwake(on) => cx.change_settings(|settings| settings.stay_awake = on),
            Command::LeftHanded(on) => cx.change_settings(|settings| settings.left_handed = on),
            Command::Progress(on) => cx.change_settings(|settings| settings.progress = on),
            Command::Theme(theme) => cx.change_settings(|settings| settings.theme = theme),
            Command::HighContrast(on) => cx.change_settings(|settings| settings.high_contrast = on),
            Command::Language(language) => cx.change_settings(|settings| settings.language = language),
            Command::Export => {
                cx.effect(Effect::Download {
                    name: format!("quadrille-{}.json", cx.today),
                    text: backup::write(&cx.store),
                });
            }
            Command::Merge(file) => self.report = Report::of_merging(&file, cx),
        }
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        self.report.update(event, cx);
    }

    fn view(&self, cx: &Context) -> Page {
        let settings = &cx.settings;
        let switch = |command: fn(bool) -> Command, on| {
            let id = format!("setting-{}", command::Command::verb(&command(on)));
            ui::switch(command(on), &say!(cx, id), &say!(cx, format!("{id}-about")), on)
        };
        let themes = Theme::ALL.map(|theme| (Command::Theme(theme), say!(cx, format!("theme-{}", theme.name()))));
        let content = html! {
            section {
                h2.overline { (say!(cx, "settings-play")) }
                .card.rows {
                    (switch(Command::Mistakes, settings.show_mistakes))
                    (switch(Command::Clock, settings.clock))
                    (switch(Command::Combinations, settings.combinations))
                    (switch(Command::FillNotes, settings.fill_notes))
                    (switch(Command::DigitFirst, settings.digit_first))
                    (switch(Command::GreyFinished, settings.grey_finished))
                    (switch(Command::LeftHanded, settings.left_handed))
                    (switch(Command::StayAwake, settings.stay_awake))
                }
            }
            section {
                h2.overline { (say!(cx, "settings-look")) }
                .card.rows {
                    (ui::pick(&say!(cx, "setting-theme"), themes, Command::Theme(settings.theme)))
                    (switch(Command::HighContrast, settings.high_contrast))
                    (switch(Command::Progress, settings.progress))
                    (language_row(cx))
                }
            }
            section #backup {
                h2.overline { (say!(cx, "backup")) }
                .card.prose { (self.backup(cx)) }
            }
            p.aside { (say!(cx, "settings-about", version = env!("CARGO_PKG_VERSION"))) }
        };
        ui::page(say!(cx, "settings"), "", "", content, cx)
    }
}

/// Each language is named in itself, and marked so for screen readers.
fn language_row(cx: &Context) -> Markup {
    let chosen = cx.settings.language;
    html! {
        label.row {
            span.row-text { strong { (say!(cx, "setting-language")) } }
            select.field #field-language name=(command::Command::verb(&Command::Language(chosen))) {
                option value="" selected[chosen.is_none()] { (say!(cx, "language-automatic")) }
                @for language in Language::ALL {
                    option value=(language.code()) lang=(language.code()) selected[chosen == Some(language)] { (language.own_name()) }
                }
            }
        }
    }
}

impl Argument for Language {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, " {}", self.code())
    }

    fn take(text: &mut &str) -> Option<Self> {
        Self::from_tag(take_word(text))
    }
}
