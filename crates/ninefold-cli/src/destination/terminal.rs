//! Keeping escape sequences in the input from controlling the terminal.

/// Spells out the control codes that came with the input. The spelling is JSON's, so JSON on a
/// terminal keeps its values.
pub fn escape_controls(bytes: &[u8]) -> String {
    let mut shown = String::with_capacity(bytes.len());
    for symbol in String::from_utf8_lossy(bytes).chars() {
        if symbol.is_control() && !matches!(symbol, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            shown.push(symbol);
        }
    }
    shown
}
