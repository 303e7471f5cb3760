//! How far an invite link carries, judged by its host name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    ThisDevice,
    ThisNetwork,
    Anywhere,
}

/// `host` is as a browser's URL parser gives it: lower case, IPv4 in four decimals, IPv6 in brackets.
pub(crate) fn of(host: &str) -> Reach {
    if let Some(address) = host.strip_prefix('[') {
        let first_group = address.split(':').next().and_then(|group| u16::from_str_radix(group, 16).ok());
        return match first_group {
            None => Reach::ThisDevice,
            Some(0xfc00..=0xfdff | 0xfe80..=0xfebf) => Reach::ThisNetwork,
            Some(_) => Reach::Anywhere,
        };
    }
    let numbers: Option<Vec<u16>> = host.split('.').map(|part| part.parse().ok()).collect();
    match (numbers.as_deref(), host.rsplit('.').next()) {
        (Some([0 | 127, _, _, _]), _) | (_, Some("localhost")) => Reach::ThisDevice,
        (Some([10, _, _, _] | [172, 16..=31, _, _] | [192, 168, _, _]), _) => Reach::ThisNetwork,
        // Link-local addresses, and those that carriers and private overlays hand out.
        (Some([169, 254, _, _] | [100, 64..=127, _, _]), _) => Reach::ThisNetwork,
        (_, Some("local" | "lan" | "home" | "internal" | "arpa")) => Reach::ThisNetwork,
        _ if !host.contains('.') => Reach::ThisNetwork,
        _ => Reach::Anywhere,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_judged_by_its_host() {
        let judge =
            |hosts: &str, reach| hosts.split(' ').for_each(|host| assert_eq!(of(host), reach, "{host}"));
        judge("localhost game.localhost 127.0.0.1 0.0.0.0 [::1]", Reach::ThisDevice);
        judge(
            "192.168.1.5 10.0.0.7 172.31.0.1 100.100.1.1 [fd00::1] [fe80::1] laptop pi.local",
            Reach::ThisNetwork,
        );
        judge("example.org 172.32.0.1 203.0.113.9 [2001:db8::1] 10.example.org", Reach::Anywhere);
    }
}
