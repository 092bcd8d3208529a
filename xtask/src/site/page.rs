//! Turns the page that the server embeds into the static site's.

use std::{collections::BTreeSet, str::FromStr};

use anyhow::{Context, Result, ensure};

use super::{Files, WHOLE_CORE, keeps_its_address};

pub const POLICY: &str = include_str!("../../../src/server/policy.txt");
pub const ROOMS_TAG: &str = r#"<meta name="quadrille-rooms""#;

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

pub fn adapt(page: &str, files: &Files, first: &BTreeSet<String>, folder: &str, rooms: &Rooms) -> Result<String> {
    // `web/host/downloads.js` fetches these with the whole core.
    let mut page = page.replace(r#"rel="stylesheet" data-later"#, "data-later");
    let mut preloads = String::new();
    for path in files.keys().filter(|path| !keeps_its_address(path)) {
        for attribute in [format!("=\"{path}\""), format!("=\"./{path}\"")] {
            page = page.replace(&attribute, &format!("=\"{folder}{path}\""));
        }
        // Imports are otherwise found one level at a time, each a round trip.
        let is_for_a_worker = path.ends_with("-worker.js") || path.starts_with("host/wasm/");
        if path.ends_with(".js") && !is_for_a_worker && first.contains(path) {
            preloads += &format!("<link rel=\"modulepreload\" href=\"{folder}{path}\">\n");
        }
    }
    // The policy ends with its `connect-src`, and binds only what comes after it.
    let tags = format!(
        "\n<meta http-equiv=\"content-security-policy\" content=\"{}\">\n{ROOMS_TAG} content=\"{}\">\n\
         <meta name=\"quadrille-core-size\" content=\"{}\">",
        format!("{} {}", POLICY.trim(), rooms.origin).trim(),
        rooms.url,
        files.get(WHOLE_CORE).map_or(0, Vec::len),
    );
    let charset = page.find("<meta charset").and_then(|start| Some(start + page[start..].find('>')? + 1));
    page.insert_str(charset.context("web/index.html names no charset")?, &tags);
    page.insert_str(page.find("</head>").context("web/index.html has no </head>")?, &preloads);
    Ok(page)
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
    fn the_page_gets_its_version_its_policy_and_its_rooms() {
        let files = ["shell/main.js", "icons/icon.svg"].map(|path| (path.to_owned(), Vec::new())).into();
        let page = r#"<meta charset="utf-8"><link href="icons/icon.svg"><script src="shell/main.js"></script></head>"#;
        let page = adapt(
            page,
            &files,
            &["shell/main.js".to_owned()].into(),
            "v/1/",
            &"https://rooms.example.org/a".parse().unwrap(),
        )
        .unwrap();
        for part in [
            r#"href="icons/icon.svg""#,
            r#"src="v/1/shell/main.js""#,
            r#"<link rel="modulepreload" href="v/1/shell/main.js">"#,
            r#"; connect-src 'self' wss://rooms.example.org">"#,
            r#"<meta name="quadrille-rooms" content="wss://rooms.example.org/a/rooms/">"#,
        ] {
            assert!(page.contains(part), "{part} is not in {page}");
        }
    }
}
