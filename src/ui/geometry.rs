//! Where everything is, at each size of terminal.

use ratatui::layout::{Constraint, Position, Rect, Size};

use crate::grid::{Cell, Digit};

pub(super) const SMALLEST: Size = Size::new(40, 16);
const NARROWEST_PANEL: u16 = 22;
const WIDEST_PANEL: u16 = 40;
const GAP: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// One line a row, and no notes.
    Small,
    /// Notes 1 to 5 above 6 to 9.
    Medium,
    /// Notes in a 3×3 pattern.
    Large,
}

impl Scale {
    fn fitting(terminal: Size) -> Option<Self> {
        [
            (Self::Large, Size::new(98, 40)),
            (Self::Medium, Size::new(80, 24)),
            (Self::Small, SMALLEST),
        ]
        .into_iter()
        .find(|(_, needed)| terminal.width >= needed.width && terminal.height >= needed.height)
        .map(|(scale, _)| scale)
    }

    pub(super) fn cell(self) -> Size {
        match self {
            Self::Small => Size::new(3, 1),
            Self::Medium => Size::new(5, 2),
            Self::Large => Size::new(7, 3),
        }
    }

    /// How far the line before a column is from the left edge. Column 9 gives the right edge.
    pub(super) fn left_of(self, column: u16) -> u16 {
        column * self.cell().width + if self == Self::Small { column / 3 } else { column }
    }

    /// The same for the line above a row.
    pub(super) fn top_of(self, row: u16) -> u16 {
        row * self.cell().height + if self == Self::Large { row } else { row / 3 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Geometry {
    pub(super) scale: Scale,
    pub(super) terminal: Rect,
    /// Everything that is drawn on, centred in the terminal.
    pub(super) whole: Rect,
    /// The grid with its border. The row numbers are to its left.
    pub(super) board: Rect,
    /// The line of the column numbers: above the border, or in it where there is no room.
    pub(super) column_numbers: u16,
    pub(super) panel: Rect,
    /// Messages, with the key bar on the last line.
    pub(super) status: Rect,
}

impl Geometry {
    pub(super) fn of(terminal: Rect) -> Option<Self> {
        let scale = Scale::fitting(terminal.as_size())?;
        let grid = Size::new(scale.left_of(9) + 1, scale.top_of(9) + 1);
        let spare_width = terminal.width - grid.width;
        let spare_height = terminal.height - grid.height;

        let row_numbers = if spare_width > 3 + GAP + NARROWEST_PANEL { 2 } else { 1 };
        let gap = if spare_width > GAP + NARROWEST_PANEL { GAP } else { 1 };
        let panel_width = (spare_width - row_numbers - gap).min(WIDEST_PANEL);
        let least_status = if scale == Scale::Small { 3 } else { 2 };
        let header = u16::from(spare_height > least_status);
        let most_status = if panel_width < NARROWEST_PANEL { 10 } else { 3 };
        let status_height = (spare_height - header).min(most_status);

        let width = row_numbers + grid.width + gap + panel_width;
        let whole = terminal.centered(
            Constraint::Length(width),
            Constraint::Length(header + grid.height + status_height),
        );
        let board = Rect::new(whole.x + row_numbers, whole.y + header, grid.width, grid.height);
        let status_x = if scale == Scale::Small { whole.x } else { board.x };
        Some(Self {
            scale,
            terminal,
            whole,
            board,
            column_numbers: whole.y,
            panel: Rect::new(board.right() + gap, board.y, panel_width, board.height),
            status: Rect::new(status_x, board.bottom(), whole.right() - status_x, status_height),
        })
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        let x = self.board.x + 1 + self.scale.left_of(cell.column() as u16);
        let y = self.board.y + 1 + self.scale.top_of(cell.row() as u16);
        Rect::from(((x, y).into(), self.scale.cell()))
    }

    /// The digit whose note goes nearest to this spot of the cell.
    pub(super) fn note_at(&self, cell: Cell, spot: Position) -> Option<Digit> {
        let area = self.cell(cell);
        let across = spot.x - area.x;
        let down = spot.y - area.y;
        let index = match self.scale {
            Scale::Small => return None,
            Scale::Medium => 5 * down + across,
            Scale::Large => 3 * down + (across.saturating_sub(1) / 2).min(2),
        };
        Digit::new(index as u8 + 1)
    }

    /// Whether the panel is wide enough for sentences.
    pub(super) fn has_wide_panel(&self) -> bool {
        self.panel.width >= NARROWEST_PANEL
    }

    pub(super) fn key_bar(&self) -> Rect {
        Rect { y: self.status.bottom() - 1, height: 1, ..self.status }
    }

    /// The status lines above the key bar.
    pub(super) fn messages(&self) -> Rect {
        Rect { height: self.status.height - 1, ..self.status }
    }

    /// The room for a dialog: everything but the key bar.
    pub(super) fn stage(&self) -> Rect {
        Rect { height: self.whole.height - 1, ..self.whole }
    }
}

/// Where a cell's digit goes.
pub(super) fn middle(area: Rect) -> (u16, u16) {
    (area.x + area.width / 2, area.y + (area.height - 1) / 2)
}
