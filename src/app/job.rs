//! Slow work, which the host runs away from the events and can cancel.

use std::any::type_name;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::basics::{Budget, Error, needs_whole_core};

/// A screen gives one to [`Jobs::start`] and hears of its end by `Event::result`. Its folder's `JOBS` must list it.
pub(super) trait Job: Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned;

    /// Whether the starter can do it. If not, the starter also lacks all code that only its result leads to.
    const IN_STARTER: bool = false;

    /// Work that bounds itself, as generating and reasoning do, takes [`unlimited`]; a search takes [`limited`].
    fn run(self, cancelled: Cancelled) -> Result<Self::Output, Error>;
}

pub(super) type Cancelled<'a> = &'a dyn Fn() -> bool;

pub(super) fn limited(cancelled: Cancelled<'_>) -> Budget<'_> {
    Budget::default().until(cancelled)
}

pub(super) fn unlimited(cancelled: Cancelled<'_>) -> Budget<'_> {
    Budget::unlimited().until(cancelled)
}

/// A job on its way to the host.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    id: u32,
    name: String,
    json: String,
}

/// A job's output or its error, each as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Done {
    pub id: u32,
    name: String,
    result: Result<String, String>,
}

/// [`run`] for one type of job.
pub(super) type Runner = fn(&Request, Cancelled) -> Option<Done>;

/// None if the request is for another type of job.
pub(super) fn run<J: Job>(request: &Request, cancelled: Cancelled) -> Option<Done> {
    let job: J = serde_json::from_str(accepted::<J, _>(&request.name, &request.json)?).ok()?;
    let result = job.run(cancelled).inspect_err(|_| needs_whole_core());
    let result = result.map(|output| json(&output)).map_err(|error| json(&error));
    Some(Done { id: request.id, name: request.name.clone(), result })
}

impl Done {
    pub fn of<J: Job>(&self) -> Option<Result<J::Output, Error>> {
        match accepted::<J, _>(&self.name, &self.result)? {
            Ok(output) => serde_json::from_str(output).ok().map(Ok),
            Err(error) => {
                needs_whole_core();
                serde_json::from_str(error).ok().map(Err)
            }
        }
    }
}

/// The content, if the name is this job's. Inlined, so that the compiler sees where the starter ends.
#[inline(always)]
fn accepted<'a, J: Job, T>(name: &str, content: &'a T) -> Option<&'a T> {
    let is_ours = name == type_name::<J>();
    if is_ours && !J::IN_STARTER {
        needs_whole_core();
    }
    is_ours.then_some(content)
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("jobs and their results have only string keys")
}

#[derive(Default)]
pub(crate) enum JobOrder {
    #[default]
    Keep,
    /// Cancel the running job, if any, and give this to `run_job`.
    Start(String),
    Cancel,
}

/// A tab waits for one job at most; the results of earlier ones are dropped.
#[derive(Default)]
pub(super) struct Jobs {
    started: u32,
    waiting: bool,
    order: JobOrder,
}

impl Jobs {
    pub fn start<J: Job>(&mut self, job: J) {
        self.started += 1;
        self.waiting = true;
        self.order =
            JobOrder::Start(json(&Request { id: self.started, name: type_name::<J>().into(), json: json(&job) }));
    }

    pub fn cancel(&mut self) {
        if std::mem::take(&mut self.waiting) {
            self.order = JobOrder::Cancel;
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// Whether this is the job waited for.
    pub fn finish(&mut self, id: u32) -> bool {
        id == self.started && std::mem::take(&mut self.waiting)
    }

    pub fn take_order(&mut self) -> JobOrder {
        std::mem::take(&mut self.order)
    }
}
