//! Stage 3: parses tokens into rows, puzzles and other items. Consecutive cell tokens form a group,
//! and its size determines its kind.
//!
//! ```text
//! in:   Monday                     out:  Title
//!       5 3 . | . 7 . | . . .            Row
//!       6 . . | 1 9 5 | . .              Fragment: 8 cells, not 9
//!                                        BlankLine
//!       17,53..7…(81 cells)              Puzzle
//! ```

use super::cell_group::{CellGroup, GroupKind, ParseContext};
use super::cell_symbol::{CellSymbol, create_grid, parse_symbols};
use super::lexer::{Token, TokenLine};
use super::null_markers::NullMarkers;
use super::parsed_item::{Fragment, ParsedItem};
use super::row::{MAX_ROW_WIDTH, Row};
use super::token_kind::{TokenKind, has_no_blanks};
use super::{diagnosis, fallback, positional_rows};
use crate::grid::Grid;
use crate::text::entry::{EntryRole, PendingEntry};
use crate::text::field_names::{is_puzzle_key, is_solution_label};

/// After a very long line, `items` shrinks back to this capacity.
const RETAINED_ITEM_CAPACITY: usize = 64;

#[derive(Debug, Default)]
pub struct LineParser {
    group: CellGroup,
    /// The items of the current line, buffered until the line is known to parse.
    items: Vec<ParsedItem>,
    counters: LineCounters,
    null_markers: NullMarkers,
    /// True if a label such as "solution" has been read, and since then only full rows and grids.
    is_labeled_solution: bool,
    /// True if the last puzzle had dashes as blanks. 81 dashes are then an empty puzzle, and not a
    /// rule.
    are_dashes_blanks: bool,
}

/// Counters for the current line.
#[derive(Debug, Default)]
struct LineCounters {
    /// The number of cells that are not part of a row or a puzzle.
    unparsed_cell_count: usize,
    /// The number of tokens that are a puzzle, valid or malformed.
    puzzle_count: usize,
    /// The start of the last token whose column was computed. Resuming there keeps the time linear.
    byte_offset: usize,
    character_offset: usize,
}

impl LineParser {
    /// Returns a parser for a field or a JSON value, where a horizontal rule cannot occur.
    pub fn new_for_field() -> Self {
        Self { are_dashes_blanks: true, ..Self::default() }
    }

    pub fn parse_line(&mut self, line: &TokenLine, mut emit: impl FnMut(ParsedItem)) {
        // An unclosed array may have left a group open.
        if !line.is_code() {
            self.flush_open_group(&mut emit);
        }
        self.counters = LineCounters::default();
        self.null_markers.start_line();
        if !self.parse_positional_row(line) {
            self.parse_tokens(line, &mut emit);
        }
        if !self.is_fully_parsed(line) {
            self.items.clear();
            let mut fallback = fallback::classify_line(line);
            // A null marker gets its own error, so its line must not count towards another.
            if let Some(ParsedItem::Fragment(fragment)) = &mut fallback
                && self.null_markers.has_marker_on_line(line.number)
            {
                fragment.cell_count = 0;
            }
            self.items.extend(fallback);
        }
        if self.counters.puzzle_count > 1 && !line.is_code() {
            self.remove_solutions();
        }
        self.emit_items(emit);
    }

    /// Ends the group that an array has left open, if there is one, and emits its items.
    #[inline(always)]
    pub fn flush_open_group(&mut self, emit: impl FnMut(ParsedItem)) {
        if !self.group.symbols.is_empty() {
            self.end_group(ParseContext::Array);
            self.emit_items(emit);
        }
    }

    /// Updates the state for the next puzzle, and returns its role: `LabeledSolution` or
    /// `Unlabeled`.
    #[inline]
    pub fn assign_next_role(&mut self, has_blanks: bool) -> EntryRole {
        self.are_dashes_blanks = false;
        self.is_labeled_solution = self.is_labeled_solution && !has_blanks;
        if self.is_labeled_solution { EntryRole::LabeledSolution } else { EntryRole::Unlabeled }
    }

    /// Reports the pending null markers as missing puzzles, before a one-line puzzle.
    #[inline(always)]
    pub fn confirm_null_markers(&mut self, mut emit: impl FnMut(ParsedItem)) {
        self.null_markers.confirm_pending(|missing| emit(ParsedItem::Puzzle(missing)));
    }

    /// Reports the null markers after the last one-line puzzle, at the end of the input.
    pub fn flush_null_markers(&mut self, mut emit: impl FnMut(ParsedItem)) {
        self.null_markers.end_puzzle_list(usize::MAX, |missing| emit(ParsedItem::Puzzle(missing)));
    }

    fn emit_items(&mut self, mut emit: impl FnMut(ParsedItem)) {
        for item in self.items.drain(..) {
            emit(item);
        }
        self.items.shrink_to(RETAINED_ITEM_CAPACITY);
    }

    /// Returns true if `items` accounts for `line`. Otherwise `fallback` classifies the line as a
    /// whole.
    fn is_fully_parsed(&self, line: &TokenLine) -> bool {
        let has_open_group = !self.group.symbols.is_empty();
        let has_puzzle = self.items.iter().any(|item| matches!(item, ParsedItem::Puzzle(_)));
        if line.has_brackets || has_open_group || has_puzzle {
            return true;
        }
        if self.items.is_empty() || line.is_code() {
            return !self.items.is_empty();
        }
        // A row may have a label beside it, but not nine other cells. And the clues of a malformed
        // puzzle may form a row by coincidence.
        self.counters.unparsed_cell_count < 9
            && (has_strings(line) || !fallback::may_be_one_line_puzzle(line))
    }

    /// Removes the full grids on a puzzle's line. A line with only malformed puzzles yields one
    /// error.
    fn remove_solutions(&mut self) {
        let is_unsolved = |item: &ParsedItem| matches!(item, ParsedItem::Puzzle(p) if p.has_blanks);
        let is_valid = |item: &ParsedItem| matches!(item, ParsedItem::Puzzle(p) if p.is_valid());
        self.items.retain(|item| matches!(item, ParsedItem::Puzzle(_)));
        if self.items.iter().any(is_unsolved) {
            self.items.retain(is_unsolved);
        }
        if !self.items.iter().any(is_valid) {
            self.items.truncate(1);
        }
    }

    /// Parses `line` as a row of a spreadsheet or a frame. Returns false if it is neither.
    fn parse_positional_row(&mut self, line: &TokenLine) -> bool {
        let symbols = &mut self.group.symbols;
        if line.is_code() || !positional_rows::parse_row(line.text, symbols) {
            return false;
        }
        // Among 81 fields with explicit blanks, an empty field is an extra comma or a missing cell.
        if symbols.len() > MAX_ROW_WIDTH {
            let has_explicit_blanks = symbols.contains(&CellSymbol::BLANK);
            symbols.retain(|&symbol| {
                symbol != CellSymbol::LABEL && !(has_explicit_blanks && symbol == CellSymbol::EMPTY)
            });
        }
        self.group.line = line.number;
        self.end_group(ParseContext::PlainText);
        true
    }

    fn parse_tokens(&mut self, line: &TokenLine, mut emit: impl FnMut(ParsedItem)) {
        // Quotes delimit rows just as brackets do.
        let are_rows_delimited = line.is_code() || has_strings(line);
        let get_context = |group: &CellGroup| {
            let is_array_context =
                if group.width == 9 { are_rows_delimited } else { line.is_code() };
            if is_array_context { ParseContext::Array } else { ParseContext::PlainText }
        };
        let mut follows_word = false;
        for token in line.iterate_tokens() {
            self.null_markers.inspect_token(line, &token);
            let width = get_group_width(&token);
            if width != Some(self.group.width) {
                self.end_group(get_context(&self.group));
            }
            if token.is_puzzle() {
                if line.is_code() {
                    // In a list, a pending marker may follow earlier puzzles on this line.
                    self.emit_items(&mut emit);
                }
                self.confirm_null_markers(&mut emit);
            }
            match width {
                Some(width) => self.add_to_group(line, &token, width, follows_word),
                None => self.handle_standalone_token(line, &token),
            }
            follows_word = token.kind == TokenKind::Word;
            // A line with brackets never reaches `fallback`, so its items need no buffering.
            if line.has_brackets && !self.items.is_empty() {
                self.emit_items(&mut emit);
            }
        }
        // An array may have one cell on each line, or be wrapped at any width.
        let is_wrapped = line.ends_in_array && self.group.width == 1;
        if !is_wrapped {
            self.end_group(get_context(&self.group));
        }
    }

    fn add_to_group(&mut self, line: &TokenLine, token: &Token, width: usize, follows_word: bool) {
        if self.group.symbols.is_empty() {
            self.group.line = line.number;
            self.group.width = width;
            self.group.follows_word = follows_word;
        }
        match token.kind {
            TokenKind::Cell(symbol) => self.group.symbols.push(symbol),
            _ if width == 1 => self.group.push_invalid_item(line.get_token_text(token)),
            _ => self.group.symbols.extend(parse_symbols(line.get_token_text(token))),
        }
    }

    /// Handles a `token` that cannot be part of a group.
    fn handle_standalone_token(&mut self, line: &TokenLine, token: &Token) {
        let text = line.get_token_text(token);
        match token.kind {
            TokenKind::Puzzle => {
                self.counters.puzzle_count += 1;
                self.add_puzzle(PendingEntry::from_grid(
                    line.number,
                    create_grid(parse_symbols(text)),
                ));
                self.are_dashes_blanks =
                    parse_symbols(text).any(|symbol| symbol == CellSymbol::DASH);
            }
            TokenKind::HorizontalRule if text.len() == 81 && self.are_dashes_blanks => {
                self.items.push(ParsedItem::Puzzle(PendingEntry::from_grid(
                    line.number,
                    Grid::default(),
                )));
            }
            TokenKind::MalformedPuzzle => {
                self.counters.puzzle_count += 1;
                let cause = diagnosis::diagnose_puzzle(text, self.get_column(line, token));
                let has_blanks = !has_no_blanks(text);
                self.add_puzzle(PendingEntry {
                    has_blanks,
                    ..PendingEntry::from_cause(line.number, cause)
                });
            }
            TokenKind::Word if is_solution_label(text) => self.is_labeled_solution = true,
            TokenKind::Word if is_puzzle_key(text) => self.is_labeled_solution = false,
            TokenKind::NestedBracket => self.items.push(ParsedItem::Title),
            _ => self.counters.unparsed_cell_count += token.get_cell_count(),
        }
    }

    fn get_column(&mut self, line: &TokenLine, token: &Token) -> usize {
        self.counters.character_offset +=
            line.text[self.counters.byte_offset..token.span.start].chars().count();
        self.counters.byte_offset = token.span.start;
        self.counters.character_offset + 1
    }

    fn end_group(&mut self, context: ParseContext) {
        if self.group.symbols.is_empty() {
            return;
        }
        let line = self.group.line;
        let cell_count = self.group.symbols.len();
        // Nine or more cells belong to a grid, so any null markers among them are blanks.
        if cell_count >= 9 && !self.null_markers.are_list_items(line, cell_count) {
            let items = &mut self.items;
            self.null_markers
                .end_puzzle_list(line, |missing| items.push(ParsedItem::Puzzle(missing)));
        }
        match self.group.classify_group(context) {
            GroupKind::Row => self.add_row(Row::new(line, &self.group.symbols)),
            GroupKind::Rows => {
                for start in (0..cell_count).step_by(9) {
                    self.add_row(Row::new(line, &self.group.symbols[start..][..9]));
                }
            }
            GroupKind::Puzzles => {
                for start in (0..cell_count).step_by(81) {
                    let grid = create_grid(self.group.symbols[start..].iter().copied());
                    self.add_puzzle(PendingEntry::from_grid(line, grid));
                }
            }
            GroupKind::MalformedRow(cause) => {
                let error = cause.at_line(line);
                let fragment =
                    Fragment { error, cell_count, may_be_row: true, is_truncated: false };
                self.items.push(ParsedItem::Fragment(fragment));
            }
            GroupKind::MalformedPuzzle(cause) => {
                self.add_puzzle(PendingEntry::from_cause(line, cause))
            }
            GroupKind::Undecided => self.counters.unparsed_cell_count += cell_count,
            GroupKind::Ignored => {}
        }
        self.group.reset_group();
    }

    fn add_row(&mut self, mut row: Row) {
        self.are_dashes_blanks = false;
        self.is_labeled_solution = self.is_labeled_solution && !row.has_blanks();
        row.is_labeled_solution = self.is_labeled_solution;
        self.items.push(ParsedItem::Row(row));
    }

    fn add_puzzle(&mut self, pending: PendingEntry) {
        let role = self.assign_next_role(pending.has_blanks);
        self.items.push(ParsedItem::Puzzle(PendingEntry { role, ..pending }));
    }
}

/// Returns the token width of the group that `token` can join, or `None` if it cannot join one.
fn get_group_width(token: &Token) -> Option<usize> {
    match (token.kind, token.get_cell_count()) {
        (TokenKind::Cell(_), _) => Some(1),
        (TokenKind::Run | TokenKind::InvalidRun, ..=3) if token.is_in_array => Some(1),
        (TokenKind::Run, width @ (3 | 9 | 27)) => Some(width),
        _ => None,
    }
}

fn has_strings(line: &TokenLine) -> bool {
    memchr::memchr2(b'"', b'\'', line.text.as_bytes()).is_some()
}
