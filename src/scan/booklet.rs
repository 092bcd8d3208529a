//! The puzzles of a file, page by page and without their solutions.

use std::{
    collections::{HashSet, VecDeque},
    hash::BuildHasher,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Pages, Scan, file,
    kinds::{Candidate, Refusal},
    pdf::{Document, PAGE_SIDE},
    picture_of_pixels,
    search::search,
};
use crate::basics::{Budget, Error, ErrorKind, message};

/// For opening a PDF, and for drawing each of its pages.
const MOST_TIME: Duration = Duration::from_secs(10);

pub(super) struct Booklet<'a> {
    bytes: Arc<Vec<u8>>,
    budget: Budget<'a>,
    /// The pages that are still to be read.
    pages: VecDeque<usize>,
    ready: VecDeque<Result<Scan, Error>>,
    /// The hashes of the puzzles of earlier pages.
    earlier: HashSet<u64>,
    /// What to give if no page has a puzzle: the boards that are filled in, or else the reason.
    fallback: Option<Result<Vec<Scan>, Error>>,
}

impl<'a> Booklet<'a> {
    pub fn new(bytes: Vec<u8>, wanted: &Pages, budget: Budget<'a>) -> Self {
        let (pages, ready, earlier) = Default::default();
        let mut booklet = Self { bytes: Arc::new(bytes), budget, pages, ready, earlier, fallback: None };
        if let Err(error) = booklet.open(wanted) {
            booklet.ready.push_back(Err(error));
        }
        booklet
    }

    fn open(&mut self, wanted: &Pages) -> Result<(), Error> {
        if !file::is_pdf(&self.bytes) {
            wanted.check(1)?;
            let found = search(&file::picture_of_file(&self.bytes)?, None)?;
            self.ready.extend(Candidate::without_solutions(found).into_iter().map(|found| Ok(found.scan)));
            return Ok(());
        }
        let (count, pages) = self.in_time(|document| (document.page_count(), document.puzzle_pages()))?;
        wanted.check(count)?;
        self.pages = pages.into_iter().filter(|&page| wanted.contains(page)).collect();
        self.fallback = Some(Err(message!("scan-pdf-nothing").into()));
        Ok(())
    }

    /// The renderer cannot be interrupted, so it has a thread of its own, which is left behind if it takes too long.
    fn in_time<T: Send + 'static>(&mut self, work: impl FnOnce(Document) -> T + Send + 'static) -> Result<T, Error> {
        let (bytes, (sender, receiver), start) = (Arc::clone(&self.bytes), mpsc::channel(), Instant::now());
        thread::spawn(move || sender.send(Document::open(&bytes).map(work)));
        while start.elapsed() < MOST_TIME && self.budget.spend(100_000) {
            match receiver.recv_timeout(Duration::from_millis(100)) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Disconnected) => return Err(message!("scan-pdf-damaged").into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Error::new(ErrorKind::OutOfBudget, message!("scan-pdf-too-slow")))
    }

    fn read_page(&mut self, page: usize) -> Result<(), Error> {
        let Some(pixels) = self.in_time(move |document| document.draw(page, PAGE_SIDE))? else { return Ok(()) };
        let picture = picture_of_pixels(pixels.width().into(), pixels.height().into(), pixels.data_as_u8_slice(), true);
        let found = match picture.map_or(Err(Refusal::Unknown), |picture| search(&picture, None)) {
            Ok(found) => Candidate::without_solutions(found),
            Err(Refusal::Unknown | Refusal::Sudoku) => return Ok(()),
            Err(why) => {
                self.ready.push_back(Err(message!("scan-on-page", page = page, cause = Error::from(why).cause).into()));
                self.fallback = self.fallback.take().map(|solutions| Ok(solutions.unwrap_or_default()));
                return Ok(());
            }
        };
        let are_solutions = found.iter().all(|found| found.is_solution);
        let mut scans: Vec<Scan> = found.into_iter().map(|found| Scan { page: Some(page), ..found.scan }).collect();
        let hasher = self.earlier.hasher().clone();
        // An answer that could not be read looks like its puzzle again.
        scans.retain(|scan| !self.earlier.contains(&hasher.hash_one(&scan.puzzle)));
        match &mut self.fallback {
            _ if scans.is_empty() => {}
            Some(Ok(solutions)) if are_solutions => solutions.extend(scans),
            Some(reason) if are_solutions => *reason = Ok(scans),
            None if are_solutions => {}
            _ => {
                self.earlier.extend(scans.iter().map(|scan| hasher.hash_one(&scan.puzzle)));
                self.ready.extend(scans.into_iter().map(Ok));
                self.fallback = None;
            }
        }
        Ok(())
    }
}

impl Iterator for Booklet<'_> {
    type Item = Result<Scan, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let read = match self.pages.pop_front() {
                Some(page) => self.read_page(page),
                None => self.fallback.take()?.map(|solutions| self.ready.extend(solutions.into_iter().map(Ok))),
            };
            if let Err(error) = read {
                (self.pages, self.fallback) = Default::default();
                return Some(Err(error));
            }
        }
        self.ready.pop_front()
    }
}
