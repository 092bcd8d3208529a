//! The lists of all routes, jobs and saved records. The starter ends here when it meets one that it lacks.

mod records;
mod routes;

use maud::Markup;
pub(super) use records::SCHEMA;
pub(super) use routes::open;

use super::{
    context::Context,
    game::Generate,
    import,
    job::{self, Runner},
    learn, opening, overlay, play, printing, review, together, verdicts, walkthrough,
};
use crate::basics::needs_whole_core;

const JOBS: &[&[Runner]] = &[
    &[job::run::<Generate>],
    opening::JOBS,
    play::JOBS,
    walkthrough::JOBS,
    learn::JOBS,
    import::JOBS,
    printing::JOBS,
    together::JOBS,
    verdicts::JOBS,
    review::JOBS,
];

/// Does the job, and returns the event that tells the app of its result.
pub(crate) fn run_job(request: &str, cancelled: &dyn Fn() -> bool) -> String {
    let Ok(request) = serde_json::from_str(request) else { return String::new() };
    let done = JOBS.iter().copied().flatten().find_map(|run| run(&request, cancelled));
    format!(r#"{{"event":{{"done":{}}}}}"#, job::json(&done.expect("every job is listed")))
}

/// The dialog that shares a link, if it is open. It has no route, and the starter lacks its QR code.
pub(super) fn sharing(cx: &Context) -> Option<Markup> {
    let sharing = cx.notices.sharing.as_ref()?;
    needs_whole_core();
    Some(overlay::share_dialog(sharing, cx))
}
