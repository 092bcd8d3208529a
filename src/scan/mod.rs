//! Pixels to a puzzle.

use crate::basics::{Error, message};

/// Reads a picture that the browser has decoded, and answers in JSON.
#[allow(dead_code, reason = "the hosts call it")]
pub(crate) fn read_for_app(_width: u32, _height: u32, _rgba: &[u8], _corners: Option<[f32; 8]>) -> String {
    serde_json::json!({ "error": Error::from(message!("scan-nothing")) }).to_string()
}
