//! Turns the page that the server embeds into the static site's.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::{Files, Stage, keeps_its_address};

pub const POLICY: &str = include_str!("../../../src/server/policy.txt");
const LANGUAGES: &str = include_str!("../../../src/text/language.rs");
pub const ROOMS_TAG: &str = r#"<meta name="quadrille-rooms""#;
/// The folder with a file for each language.
pub const WORDING: &str = "host/wording/core/";

/// Where the rooms are. By default there are none.
#[derive(Default, Hash)]
pub struct Rooms {
    url: String,
    /// What the policy must allow besides the site's own origin.
    origin: String,
}

impl FromStr for Rooms {
    type Err = anyhow::Error;

    /// Takes the address of a room server, or its path on the site's own origin.
    fn from_str(server: &str) -> Result<Self> {
        let expected = "--rooms takes an address such as https://rooms.example.org, or a path such as /";
        ensure!(server.chars().all(|c| c.is_ascii_alphanumeric() || "/:.-_~[]%".contains(c)), expected);
        let base = server.trim_end_matches('/');
        let (origin, path) = match base.split_once("://") {
            Some((scheme @ ("http" | "ws" | "https" | "wss"), rest)) if !rest.starts_with('/') => {
                let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
                (format!("{}://{host}", scheme.replace("http", "ws")), path)
            }
            _ => {
                ensure!(server.starts_with('/') && !server.starts_with("//"), expected);
                (String::new(), base)
            }
        };
        Ok(Self { url: format!("{origin}{}/rooms/", path.trim_end_matches("/rooms")), origin })
    }
}

pub fn adapt(page: &str, files: &Files, folder: &str, rooms: &Rooms) -> Result<String> {
    let mut page = page.to_owned();
    let mut preloads = String::new();
    for path in files.keys().filter(|path| !keeps_its_address(path)) {
        for attribute in [format!("=\"{path}\""), format!("=\"./{path}\"")] {
            page = page.replace(&attribute, &format!("=\"{folder}{path}\""));
        }
        // Imports are otherwise found one level at a time, each a round trip.
        let is_for_a_worker = path.ends_with("-worker.js") || path.starts_with("host/wasm/");
        if path.ends_with(".js") && !is_for_a_worker && Stage::of(path) == Stage::First {
            preloads += &format!("<link rel=\"modulepreload\" href=\"{folder}{path}\">\n");
        }
    }
    let codes = files.keys().filter_map(|path| path.strip_prefix(WORDING)?.strip_suffix(".txt"));
    let languages = codes.map(with_neighbours).collect::<Result<Vec<_>>>()?;
    // The policy ends with its `connect-src`, and binds only what comes after it.
    let tags = format!(
        "\n<meta http-equiv=\"content-security-policy\" content=\"{}\">\n{ROOMS_TAG} content=\"{}\">\n\
         <meta name=\"quadrille-languages\" content=\"{}\">",
        format!("{} {}", POLICY.trim(), rooms.origin).trim(),
        rooms.url,
        languages.join(" "),
    );
    let charset = page.find("<meta charset").and_then(|start| Some(start + page[start..].find('>')? + 1));
    page.insert_str(charset.context("web/index.html names no charset")?, &tags);
    page.insert_str(page.find("</head>").context("web/index.html has no </head>")?, &preloads);
    Ok(page)
}

/// "bs,hr,sr": the code, and those of the languages that it stands in for, from its line in `language.rs`.
fn with_neighbours(code: &str) -> Result<String> {
    let line = LANGUAGES.lines().find(|line| line.contains(&format!(": \"{code}\", ")));
    let line = line.with_context(|| format!("locales/{code} is not in src/text/language.rs"))?;
    let neighbours = line.rsplit('[').next().unwrap_or_default().split('"').skip(1).step_by(2);
    Ok([code].into_iter().chain(neighbours).collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_server_is_named_in_any_natural_way() {
        for (given, url) in [
            ("https://rooms.example.org", "wss://rooms.example.org/rooms/"),
            ("wss://example.org/rooms/", "wss://example.org/rooms/"),
            ("http://127.0.0.1:7823/play/", "ws://127.0.0.1:7823/play/rooms/"),
            ("http://rooms", "ws://rooms/rooms/"),
            ("/", "/rooms/"),
        ] {
            assert_eq!(given.parse::<Rooms>().unwrap().url, url);
        }
        for bad in ["", "example.org", "//example.org", "ftp://example.org", "https://", "https://a.example/\"><b>"] {
            assert!(bad.parse::<Rooms>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_language_is_listed_with_its_neighbours() {
        assert_eq!(["fr", "bs"].map(|code| with_neighbours(code).unwrap()), ["fr", "bs,hr,sr,cnr,sh"]);
        assert!(with_neighbours("xx").is_err());
    }

    #[test]
    fn the_page_gets_its_version_its_policy_and_its_rooms() {
        let files = ["shell/main.js", "icons/icon.svg"].map(|path| (path.to_owned(), Vec::new())).into();
        let page = r#"<meta charset="utf-8"><link href="icons/icon.svg"><script src="shell/main.js"></script></head>"#;
        let page = adapt(page, &files, "v/1/", &"https://rooms.example.org/a".parse().unwrap()).unwrap();
        for part in [
            r#"href="icons/icon.svg""#,
            r#"src="v/1/shell/main.js""#,
            r#"; connect-src 'self' wss://rooms.example.org">"#,
            r#"<meta name="quadrille-rooms" content="wss://rooms.example.org/a/rooms/">"#,
        ] {
            assert!(page.contains(part), "{part} is not in {page}");
        }
    }
}
