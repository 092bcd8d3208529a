//! Who can open an address of the app.

use std::net::IpAddr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    ThisDevice,
    HomeNetwork,
    Anyone,
}

impl Reach {
    pub fn of(url: &str) -> Self {
        let authority = url.split('/').nth(2).unwrap_or_default().to_ascii_lowercase();
        let host = match authority.strip_prefix('[') {
            Some(bracketed) => bracketed.split(']').next(),
            None => authority.split(':').next(),
        };
        let host = host.unwrap_or_default();
        match host.parse() {
            Ok(ip) if IpAddr::is_loopback(&ip) || ip.is_unspecified() => Self::ThisDevice,
            Ok(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => Self::HomeNetwork,
            Ok(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => Self::HomeNetwork,
            Ok(_) => Self::Anyone,
            Err(_) if host.rsplit('.').next() == Some("localhost") => Self::ThisDevice,
            Err(_) if host.ends_with(".local") || !host.contains('.') => Self::HomeNetwork,
            Err(_) => Self::Anyone,
        }
    }
}

#[test]
fn private_addresses_are_told_from_public_ones() {
    for (reach, hosts) in [
        (Reach::ThisDevice, &["127.0.0.1:7823", "LOCALHOST", "[::1]:80", "0.0.0.0"][..]),
        (Reach::HomeNetwork, &["192.168.1.20:7823", "laptop.local", "laptop:80", "[fd00::1]"]),
        (Reach::Anyone, &["example.org", "192.0.2.1:7823", "localhost.example.org"]),
    ] {
        hosts.iter().for_each(|host| assert_eq!(Reach::of(&format!("http://{host}/q/")), reach, "{host}"));
    }
}
