//! Where the player was on each of the latest screens: what each gave as it was suspended.

/// As many as `web/shell/places.js` keeps for the next core.
const MOST: usize = 40;

/// Routes with their places, the latest last.
#[derive(Default)]
pub(super) struct Places(Vec<(String, String)>);

impl Places {
    pub fn of(&self, route: &str) -> &str {
        self.0.iter().find(|(known, _)| known == route).map_or("", |(_, place)| place)
    }

    pub fn keep(&mut self, route: &str, place: String) {
        self.0.retain(|(known, _)| known != route);
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push((route.to_owned(), place));
    }
}
