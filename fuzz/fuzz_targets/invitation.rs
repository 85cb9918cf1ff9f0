//! Any text, and any content under a right checksum: no panic, and what is read is written alike.
#![no_main]

use gomoku_remote::Invitation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sealed = [
        &[bytes.len() as u8],
        bytes,
        &crc32fast::hash(bytes).to_le_bytes(),
    ]
    .concat();
    let sealed = format!("gomoku1-{}", data_encoding::BASE32_NOPAD.encode(&sealed));
    for text in [String::from_utf8_lossy(bytes), sealed.into()] {
        if let Ok(invitation) = Invitation::find(&text) {
            assert_eq!(Invitation::find(&invitation.to_string()), Ok(invitation));
        }
    }
});
