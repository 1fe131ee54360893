//! Text as people save it: UTF-8, UTF-16 or CP949, with or without a byte order mark or CRLF.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE};

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Cp949,
}

impl Encoding {
    /// The encoding in which all of `bytes` is valid, with the text, less any byte order mark.
    pub fn decode(bytes: &[u8]) -> Option<(Encoding, Cow<'_, str>)> {
        let (encoding, codec, body) = match bytes {
            [0xFF, 0xFE, body @ ..] => (Encoding::Utf16Le, UTF_16LE, body),
            [0xFE, 0xFF, body @ ..] => (Encoding::Utf16Be, UTF_16BE, body),
            [1..=0x7F, 0, 1..=0xFF, 0, ..] => (Encoding::Utf16Le, UTF_16LE, bytes),
            [0, 1..=0x7F, 0, 1..=0xFF, ..] => (Encoding::Utf16Be, UTF_16BE, bytes),
            _ => match str::from_utf8(bytes) {
                Ok(text) => {
                    return Some((Encoding::Utf8, text.trim_start_matches('\u{FEFF}').into()));
                }
                // `EUC_KR` is the web's name for all of CP949.
                Err(_) => (Encoding::Cp949, EUC_KR, bytes),
            },
        };
        let text = codec.decode_without_bom_handling_and_without_replacement(body)?;
        Some((encoding, text))
    }

    /// `None` when the encoding lacks one of the characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Encoding::Utf8 => Some(text.into()),
            Encoding::Utf16Le => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            Encoding::Utf16Be => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            Encoding::Cp949 => {
                let (bytes, _, lost_some) = EUC_KR.encode(text);
                (!lost_some).then(|| bytes.into_owned())
            }
        }
    }
}

/// Text from anything, line by line if need be: compilers quote CP949 inside UTF-8.
pub fn decode_lossy(bytes: &[u8]) -> String {
    if let Some((_, text)) = Encoding::decode(bytes) {
        return text.into_owned();
    }
    let body = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
    body.split_inclusive(|&byte| byte == b'\n')
        .map(|line| Encoding::decode(line).map_or_else(|| String::from_utf8_lossy(line), |d| d.1))
        .collect()
}

/// UTF-8 with LF line ends and no byte order mark. Bytes in no known encoding stay as they are.
pub fn clean(mut bytes: Vec<u8>) -> Vec<u8> {
    let converted = match Encoding::decode(&bytes) {
        Some((Encoding::Utf8, _)) | None => None,
        Some((_, text)) => Some(text.into_owned()),
    };
    if let Some(text) = converted {
        bytes = text.into_bytes();
    }
    while bytes.starts_with(UTF8_BOM) {
        bytes.drain(..UTF8_BOM.len());
    }
    unify_line_ends(&mut bytes);
    bytes
}

/// Turns CRLF, CR CR LF (converted twice) and a lone CR into LF, in place.
pub fn unify_line_ends(bytes: &mut Vec<u8>) {
    let Some(first) = memchr::memchr(b'\r', bytes) else {
        return;
    };
    let (mut kept, mut returns) = (first, 0);
    for index in first..=bytes.len() {
        let byte = bytes.get(index).copied();
        if byte == Some(b'\r') {
            returns += 1;
            continue;
        }
        if returns > 0 && byte != Some(b'\n') {
            bytes[kept..kept + returns].fill(b'\n');
            kept += returns;
        }
        returns = 0;
        if let Some(byte) = byte {
            bytes[kept] = byte;
            kept += 1;
        }
    }
    bytes.truncate(kept);
}

pub fn with_final_newline(mut bytes: Vec<u8>) -> Vec<u8> {
    if bytes.last().is_some_and(|&byte| byte != b'\n') {
        bytes.push(b'\n');
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_cleans_to_the_same_bytes() {
        let text = "8 퀸\n똠\n";
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let typed = text.replace('\n', line_end);
            let marked = format!("\u{FEFF}{typed}");
            for (encoding, saved) in [
                (Encoding::Utf8, &typed),
                (Encoding::Utf8, &marked),
                (Encoding::Utf16Le, &marked),
                (Encoding::Utf16Be, &marked),
                (Encoding::Utf16Le, &typed),
                (Encoding::Cp949, &typed),
            ] {
                let bytes = encoding.encode(saved).unwrap();
                assert_eq!(clean(bytes), text.as_bytes(), "{encoding:?} {saved:?}");
            }
        }
    }

    #[test]
    fn unknown_bytes_stay_and_mixed_lines_are_readable() {
        assert_eq!(clean(b"a\xFF\n".to_vec()), b"a\xFF\n");
        let mixed = ["‘퀸’\n".as_bytes(), b"\xC4\xFD\n"].concat();
        assert_eq!(decode_lossy(&mixed), "‘퀸’\n퀸\n");
    }
}
