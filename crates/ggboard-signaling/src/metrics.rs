//! The registry's counters in Prometheus's text format.

use ggboard_net::registry::Counters;

pub(crate) const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

pub(crate) fn render(counters: &Counters) -> String {
    [
        ("sockets", "Open signaling sockets.", counters.sockets),
        ("rooms", "Room codes in use.", counters.rooms),
        ("rooms_opened_total", "Rooms registered.", counters.rooms_opened),
        ("host_changes_total", "Times that a room got another host.", counters.host_changes),
        ("relayed_messages_total", "Messages passed between pages.", counters.relayed_messages),
        ("relayed_bytes_total", "Bytes passed between pages.", counters.relayed_bytes),
        ("refused_sockets_total", "Sockets turned away at a limit.", counters.refused_sockets),
        ("wrong_codes_total", "Attempts to join a room that does not exist.", counters.wrong_codes),
        (
            "dropped_sockets_total",
            "Sockets closed for silence, flooding or bad messages.",
            counters.dropped_sockets,
        ),
    ]
    .map(|(name, help, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# HELP ggboard_{name} {help}\n# TYPE ggboard_{name} {kind}\nggboard_{name} {value}\n")
    })
    .concat()
}
