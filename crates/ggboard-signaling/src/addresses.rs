//! Who is asking, and under which address others can reach us.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::{HeaderMap, header, uri::Authority};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// What the server knows of its own place in the network.
pub(crate) struct Addresses {
    pub(crate) bound: SocketAddr,
    /// With a trailing slash.
    pub(crate) public_url: Option<String>,
    pub(crate) trusted_proxies: Vec<IpAddr>,
}

impl Addresses {
    /// The address that limits are counted against. Each proxy appends its own client to
    /// `X-Forwarded-For`, so the list is believed from the right, and only as far as the writers are trusted.
    pub(crate) fn client(&self, connected: IpAddr, request: &HeaderMap) -> IpAddr {
        let lists = request.get_all(FORWARDED_FOR).into_iter().map(|list| list.to_str().unwrap_or_default());
        let mut claims = lists.flat_map(|list| list.split(',')).rev().map(str::trim);
        let mut client = connected.to_canonical();
        while self.trusted_proxies.contains(&client) {
            let Some(claim) = claims.next() else { break };
            let Ok(address) = claim.parse().or_else(|_| claim.parse().map(|socket: SocketAddr| socket.ip()))
            else {
                break;
            };
            client = address.to_canonical();
        }
        client
    }

    /// Whether a trusted proxy asks for itself, and not for a client.
    pub(crate) fn is_proxy_itself(&self, connected: IpAddr, request: &HeaderMap) -> bool {
        self.trusted_proxies.contains(&connected.to_canonical()) && !request.contains_key(FORWARDED_FOR)
    }

    /// What invite links begin with, if not the address that this page was opened under.
    pub(crate) fn invite_root(&self, request: &HeaderMap) -> Option<String> {
        self.public_url.clone().or_else(|| Some(format!("http://{}/", self.instead_of_localhost(request)?)))
    }

    /// The site's absolute address, as far as the request tells.
    pub(crate) fn root(&self, request: &HeaderMap) -> Option<String> {
        let secure = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let scheme = if secure { "https" } else { "http" };
        self.public_url.clone().or_else(|| Some(format!("{scheme}://{}/", host(request)?)))
    }

    /// The host under which this client finds our STUN port. Asking at the network's address, a page on
    /// `localhost` learns one that other devices can use.
    pub(crate) fn stun_host(&self, request: &HeaderMap) -> Option<String> {
        match self.instead_of_localhost(request) {
            Some(SocketAddr::V4(ours)) => Some(ours.ip().to_string()),
            _ => Some(host(request)?.host().to_owned()),
        }
    }

    /// Our address on the local network, unless we listen on loopback alone.
    pub(crate) fn on_this_network(&self) -> Option<SocketAddr> {
        let ip = match self.bound.ip() {
            ip if ip.is_loopback() => return None,
            ip if ip.is_unspecified() => {
                // Looked up each time: a laptop may change networks while it serves.
                let interfaces = if_addrs::get_if_addrs().ok()?;
                let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
                    IpAddr::V4(ip) => Some((interface.name.as_str(), ip)),
                    IpAddr::V6(_) => None,
                });
                likeliest(addresses)?.into()
            }
            ip => ip,
        };
        Some(SocketAddr::new(ip, self.bound.port()))
    }

    fn instead_of_localhost(&self, request: &HeaderMap) -> Option<SocketAddr> {
        let host = host(request)?;
        let name = host.host().trim_matches(['[', ']']);
        let local = name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified());
        // A proxy on this machine may ask under `localhost` for a page that is far away.
        (local && !request.contains_key(FORWARDED_FOR)).then(|| self.on_this_network())?
    }
}

fn host(request: &HeaderMap) -> Option<Authority> {
    request.get(header::HOST)?.to_str().ok()?.parse().ok()
}

/// The address that a phone in the same room most likely reaches: not a container's or a VPN's.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 12] =
        ["br-", "bridge", "docker", "lxc", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg"];
    let is_virtual = |name: &str| VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
    interfaces
        .filter(|(_, ip)| !ip.is_loopback())
        .min_by_key(|(name, ip)| (ip.is_link_local(), is_virtual(name), !ip.is_private()))
        .map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(bound: &str) -> Addresses {
        let trusted_proxies = vec![Ipv4Addr::LOCALHOST.into()];
        Addresses { bound: bound.parse().unwrap(), public_url: None, trusted_proxies }
    }

    fn request(headers: &[(&'static str, &str)]) -> HeaderMap {
        headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    fn client(connected: &str, forwarded: &str) -> String {
        let request = request(&[(FORWARDED_FOR, forwarded)]);
        server("127.0.0.1:80").client(connected.parse().unwrap(), &request).to_string()
    }

    #[test]
    fn only_a_trusted_proxy_is_believed_about_its_client() {
        assert_eq!(client("127.0.0.1", "203.0.113.9"), "203.0.113.9");
        assert_eq!(client("::ffff:127.0.0.1", "[2001:db8::1]:443"), "2001:db8::1");
        assert_eq!(client("198.51.100.7", "203.0.113.9"), "198.51.100.7");
        assert_eq!(client("127.0.0.1", "192.0.2.66, 203.0.113.9"), "203.0.113.9");
        assert_eq!(client("127.0.0.1", "192.0.2.66, nonsense"), "127.0.0.1");
    }

    #[test]
    fn a_proxy_that_names_a_client_does_not_ask_for_itself() {
        let asks = |connected: &str, headers| {
            server("127.0.0.1:80").is_proxy_itself(connected.parse().unwrap(), &request(headers))
        };
        assert!(asks("::ffff:127.0.0.1", &[]));
        assert!(!asks("198.51.100.7", &[]));
        assert!(!asks("127.0.0.1", &[(FORWARDED_FOR, "nonsense")]));
    }

    #[test]
    fn a_host_on_localhost_invites_to_the_address_on_the_network() {
        let server = server("192.168.1.5:8080");
        for host in ["localhost:8080", "127.0.0.1:8080", "[::1]:8080", "0.0.0.0:8080"] {
            assert_eq!(server.invite_root(&request(&[("host", host)])).unwrap(), "http://192.168.1.5:8080/");
        }
        assert_eq!(server.invite_root(&request(&[("host", "games.example")])), None);
        assert_eq!(
            server.invite_root(&request(&[("host", "localhost"), (FORWARDED_FOR, "192.0.2.1")])),
            None
        );
    }

    #[test]
    fn a_server_on_loopback_has_no_better_address_unless_told_one() {
        let mut server = server("127.0.0.1:8080");
        let request = request(&[("host", "localhost:8080")]);
        assert_eq!(server.invite_root(&request), None);
        server.public_url = Some("https://games.example/play/".into());
        assert_eq!(server.invite_root(&request), server.public_url);
    }

    #[test]
    fn wifi_is_preferred_to_containers_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.3"),
            ("wlan0", "192.168.1.5"),
        ];
        let chosen = likeliest(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(chosen, Some(Ipv4Addr::new(192, 168, 1, 5)));
    }
}
