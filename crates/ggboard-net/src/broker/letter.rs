//! What peers write to each other through a PeerJS broker, in the JSON of PeerServer and of the PeerJS client.
//!
//! A broker passes on offers, answers and candidates, and some accept nothing else. So a [`Note`] goes as an offer or
//! an answer whose description declines its only stream, and has the note in an attribute.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::codec;
use crate::key::Term;
use crate::signaling::Presence;

pub(super) const HEARTBEAT: &str = r#"{"type":"HEARTBEAT"}"#;

/// A note's description, up to the note. The attribute's name has the version of all in this file.
const NOTE_SDP: &str = "v=0\r\no=- 0 0 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\n\
    m=application 0 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=ggboard-1:";

/// Twice the longest description that a link takes.
const TEXT_BYTES: usize = 32 * 1024;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Note {
    /// To the code's holder, which answers with a listing.
    Look,
    Listing(Term, Presence),
    /// To the holder, from another tab with its key, whose player has chosen to play there.
    Displace(Term),
    /// To oneself. A broker answers no heartbeat, so only this shows that it is there.
    Echo,
    /// An envelope that begins, accepts or ends a link.
    Envelope(Vec<u8>),
}

#[derive(Debug, PartialEq)]
pub(super) enum Body {
    Note(Note),
    /// `text` is a letter for its kind, then a description or a candidate.
    Signal {
        link: u32,
        attempt: u16,
        text: String,
    },
}

#[derive(Debug, PartialEq)]
pub(super) struct Letter {
    /// The spell of holding the code that it belongs to. A broker keeps letters for whoever has the id next.
    pub(super) hold: u64,
    pub(super) body: Body,
}

/// What a broker says.
#[derive(Debug, PartialEq)]
pub(super) enum Word {
    /// The id is this socket's.
    Open,
    Taken,
    Full,
    /// It turns the socket away for another reason, such as a wrong key.
    Refused,
    /// Nobody has this id, and nobody took it for some seconds after a letter to it.
    Expired(String),
    /// From this id. There is no letter if it comes from another program than GGBoard.
    From(String, Option<Letter>),
}

#[derive(Serialize, Deserialize)]
struct Message {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default, skip_serializing)]
    src: String,
    #[serde(default)]
    dst: String,
    payload: Option<Payload>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Payload {
    #[serde(skip_serializing_if = "Option::is_none")]
    sdp: Option<Description>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidate: Option<Candidate>,
    #[serde(rename = "type", skip_deserializing)]
    kind: &'static str,
    connection_id: String,
    /// This and the next two are an offer's.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    reliable: Option<bool>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    serialization: Option<&'static str>,
    #[serde(skip_serializing)]
    msg: String,
}

#[derive(Serialize, Deserialize)]
struct Description {
    sdp: String,
    #[serde(rename = "type")]
    kind: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Candidate {
    candidate: String,
    sdp_mid: Option<String>,
    sdp_m_line_index: Option<u16>,
    username_fragment: Option<String>,
}

impl Letter {
    /// The message that takes it to the id `to`. A note from the code's holder is an answer, and any other an offer.
    pub(super) fn write(self, to: &str, from_holder: bool) -> Option<String> {
        let (link, attempt, text) = match self.body {
            Body::Signal { link, attempt, text } => (link, attempt, text),
            Body::Note(note) => {
                let (kind, note) = (if from_holder { 'a' } else { 'o' }, codec::encode(&note));
                (0, 0, format!("{kind}{NOTE_SDP}{}\r\n", BASE64_STANDARD.encode(note)))
            }
        };
        let connection_id = format!("dc_{:x}_{link:x}_{attempt:x}", self.hold);
        let mut payload = Payload { kind: "data", connection_id, ..Payload::default() };
        let description = |kind: &str, sdp: &str| Some(Description { sdp: sdp.into(), kind: kind.into() });
        let kind = match text.split_at_checked(1)? {
            ("o", sdp) => {
                (payload.sdp, payload.label) =
                    (description("offer", sdp), Some(payload.connection_id.clone()));
                (payload.reliable, payload.serialization) = (Some(true), Some("binary"));
                "OFFER"
            }
            ("a", sdp) => {
                payload.sdp = description("answer", sdp);
                "ANSWER"
            }
            (_, candidate) => {
                payload.candidate = Some(serde_json::from_str(candidate).ok()?);
                "CANDIDATE"
            }
        };
        let message =
            Message { kind: kind.into(), src: String::new(), dst: to.into(), payload: Some(payload) };
        serde_json::to_string(&message).ok()
    }

    fn read(payload: Payload) -> Option<Self> {
        let mut numbers = payload.connection_id.strip_prefix("dc_")?.split('_');
        let mut number = || u64::from_str_radix(numbers.next()?, 16).ok();
        let (hold, link, attempt) = (number()?, number()?.try_into().ok()?, number()?.try_into().ok()?);
        let text = match payload.sdp {
            Some(Description { sdp, kind }) => {
                if let Some(note) = sdp.strip_prefix(NOTE_SDP) {
                    let note = codec::decode(&BASE64_STANDARD.decode(note.trim_end()).ok()?).ok()?;
                    return Some(Self { hold, body: Body::Note(note) });
                }
                format!("{}{sdp}", if kind == "offer" { 'o' } else { 'a' })
            }
            None => format!("c{}", serde_json::to_string(&payload.candidate?).ok()?),
        };
        Some(Self { hold, body: Body::Signal { link, attempt, text } })
    }
}

impl Word {
    /// `None` for whatever is of no concern, or cannot be read.
    pub(super) fn read(text: &[u8]) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() <= TEXT_BYTES)?;
        let Message { kind, src, payload, .. } = serde_json::from_slice(text).ok()?;
        let payload = payload.unwrap_or_default();
        Some(match kind.as_str() {
            "OPEN" => Self::Open,
            "ID-TAKEN" => Self::Taken,
            // "Server has reached its concurrent user limit"
            "ERROR" if payload.msg.contains("limit") => Self::Full,
            "ERROR" => Self::Refused,
            "EXPIRE" => Self::Expired(src),
            "OFFER" | "ANSWER" | "CANDIDATE" => Self::From(src, Letter::read(payload)),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn signal(text: &str) -> Letter {
        Letter { hold: 0xabc, body: Body::Signal { link: 17, attempt: 1, text: text.into() } }
    }

    /// As PeerServer passes it on.
    fn delivered(text: &str) -> Option<Word> {
        let mut message: Value = serde_json::from_str(text).unwrap();
        message["src"] = "someone".into();
        Word::read(message.to_string().as_bytes())
    }

    #[test]
    fn signals_have_the_shapes_of_the_peerjs_client_and_arrive_as_they_were() {
        let (id, candidate) = (
            "dc_abc_11_1",
            r#"c{"candidate":"candidate:1","sdpMid":"0","sdpMLineIndex":0,"usernameFragment":null}"#,
        );
        let offer = json!({"sdp": {"sdp": "v=0", "type": "offer"}, "type": "data", "connectionId": id,
            "label": id, "reliable": true, "serialization": "binary"});
        let answer = json!({"sdp": {"sdp": "v=0", "type": "answer"}, "type": "data", "connectionId": id});
        let trickled = json!({"candidate": serde_json::from_str::<Value>(&candidate[1..]).unwrap(),
            "type": "data", "connectionId": id});
        for (text, kind, payload) in
            [("ov=0", "OFFER", offer), ("av=0", "ANSWER", answer), (candidate, "CANDIDATE", trickled)]
        {
            let written = signal(text).write("K7MPQ2", false).unwrap();
            let expected = json!({"type": kind, "dst": "K7MPQ2", "payload": payload});
            assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected);
            assert_eq!(delivered(&written), Some(Word::From("someone".into(), Some(signal(text)))));
        }
    }

    #[test]
    fn the_end_of_the_candidates_is_not_sent() {
        assert_eq!(signal("cnull").write("K7MPQ2", false), None);
    }

    #[test]
    fn another_programs_answer_is_no_letter_and_nonsense_is_no_word() {
        let answer = r#"{"type": "ANSWER", "payload": {"sdp": {"sdp": "v=0", "type": "answer"}, "connectionId": "dc_k2x"}}"#;
        assert_eq!(delivered(answer), Some(Word::From("someone".into(), None)));
        let long = format!(r#"{{"type": "OPEN", "dst": "{}"}}"#, "x".repeat(TEXT_BYTES));
        for text in ["", "[]", r#"{"type": "OFFER", "payload": 3}"#, r#"{"type": "LEAVE"}"#, &long] {
            assert_eq!(Word::read(text.as_bytes()), None);
        }
    }
}
