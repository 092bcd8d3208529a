//! The screens around the boards.

mod archive;
mod awaited;
mod backup_report;
mod home;
mod hub;
mod levels;
mod settings;
mod storage_advice;

pub(super) use awaited::Awaited;
pub(super) use home::Home;
pub(super) use hub::Hub;
pub(super) use settings::SettingsPage;
