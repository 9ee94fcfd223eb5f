//! A frame for fonts that have nothing but ASCII.

use ratatui::buffer::Buffer;

pub(super) fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol().chars().next().map_or('?', stand_in);
        cell.set_char(symbol);
    }
}

fn stand_in(symbol: char) -> char {
    const STAND_INS: [(&str, char); 16] = [
        ("━", '='),
        ("─", '-'),
        ("┃│", '|'),
        ("┏┳┓┣╋┫┗┻┛┼╭╮╰╯┌┐└┘├┤┬┴✓", '+'),
        ("×▒", 'x'),
        ("·…▁▂▃", '.'),
        ("∴", ':'),
        ("←◂", '<'),
        ("→▸", '>'),
        ("↑▲", '^'),
        ("↓▼", 'v'),
        ("●★•", '*'),
        ("○", 'o'),
        ("≠", '-'),
        ("■█▇▆▅▄", '#'),
        ("◆", '%'),
    ];
    STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map_or('?', |&(_, plain)| plain)
}
