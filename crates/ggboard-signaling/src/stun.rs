//! Answers STUN binding requests, so that browsers learn their own address without a third party.

use std::net::SocketAddr;

use bytecodec::{DecodeExt, EncodeExt};
use stun_codec::{
    Message, MessageClass, MessageDecoder, MessageEncoder,
    rfc5389::{Attribute, attributes::XorMappedAddress, methods::BINDING},
};
use tokio::net::UdpSocket;

/// Requests are 20 to 100 bytes; a longer packet is cut, fails to decode, and is ignored.
const LARGEST_REQUEST_BYTES: usize = 548;

pub(crate) async fn serve(socket: UdpSocket) {
    let mut packet = [0; LARGEST_REQUEST_BYTES];
    loop {
        // Windows reports here that an earlier answer went unheard, which concerns nobody else.
        let Ok((length, sender)) = socket.recv_from(&mut packet).await else { continue };
        if let Some(answer) = answer(&packet[..length], sender) {
            socket.send_to(&answer, sender).await.ok();
        }
    }
}

fn answer(packet: &[u8], sender: SocketAddr) -> Option<Vec<u8>> {
    let request = MessageDecoder::<Attribute>::new().decode_from_bytes(packet).ok()?.ok()?;
    if request.class() != MessageClass::Request || request.method() != BINDING {
        return None;
    }
    let mut response =
        Message::<Attribute>::new(MessageClass::SuccessResponse, BINDING, request.transaction_id());
    response.add_attribute(XorMappedAddress::new(SocketAddr::new(sender.ip().to_canonical(), sender.port())));
    MessageEncoder::new().encode_into_bytes(response).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const REQUEST: &[u8] = b"\x00\x01\x00\x00\x21\x12\xa4\x42twelve bytes";

    #[test]
    fn a_binding_request_is_told_its_address() {
        // The address, and its encoding, of the sample response in RFC 5769.
        let expected =
            b"\x01\x01\x00\x0c\x21\x12\xa4\x42twelve bytes\x00\x20\x00\x08\x00\x01\xa1\x47\xe1\x12\xa6\x43";
        for sender in ["192.0.2.1:32853", "[::ffff:192.0.2.1]:32853"] {
            assert_eq!(answer(REQUEST, sender.parse().unwrap()).unwrap(), expected);
        }
    }

    #[test]
    fn anything_else_gets_no_answer() {
        let sender = "192.0.2.1:1".parse().unwrap();
        let response = answer(REQUEST, sender).unwrap();
        for packet in [&response, &REQUEST[..19], &b""[..], &[0xff; 64]] {
            assert_eq!(answer(packet, sender), None);
        }
    }
}
