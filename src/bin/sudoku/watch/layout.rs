//! Lays out one animation frame, and omits the least important sections in a small window.

use super::search_view::SearchView;

/// The length in characters of the longest step description. A narrower window splits every
/// description over two lines.
const MAX_STEP_WIDTH: usize = 68;

pub struct WindowSize {
    pub width: usize,
    pub height: usize,
}

/// The section that a line belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Cells,
    Border,
    Reason,
    Totals,
    Help,
}

/// Returns the lines that fit in `window`, from the top. `help` describes the keys.
pub fn lay_out_frame(search: &SearchView, help: &str, window: WindowSize) -> Vec<String> {
    let mut lines: Vec<(Section, String)> = Vec::new();
    for line in search.render_with_legend().lines() {
        let section = if line.starts_with('│') { Section::Cells } else { Section::Border };
        lines.push((section, line.into()));
    }
    for line in format_latest_step(search, window.width) {
        lines.push((Section::Reason, line));
    }
    lines.push((Section::Totals, search.format_totals()));
    lines.push((Section::Help, help.into()));

    for optional_section in [Section::Help, Section::Border, Section::Totals] {
        if lines.len() > window.height {
            lines.retain(|&(section, _)| section != optional_section);
        }
    }
    lines.into_iter().take(window.height).map(|(_, line)| line).collect()
}

/// Returns the latest step and its reason. The line count depends only on `width`, so the layout is
/// stable.
fn format_latest_step(search: &SearchView, width: usize) -> Vec<String> {
    let description = search.get_latest_step().map_or_default(|step| step.to_string());
    if width >= MAX_STEP_WIDTH {
        return vec![description];
    }
    let (action, reason) = description.split_once(": ").unwrap_or_default();
    vec![action.into(), reason.into()]
}
