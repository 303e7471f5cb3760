//! Bar charts for the terminal.

/// Characters in the longest bar, so that a row fits 80 columns.
const WIDTH: usize = 40;

/// A block from one to seven eighths wide.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// One bar of a chart.
pub(crate) struct Bar {
    pub(crate) label: String,
    pub(crate) value: f64,
    /// The value in words.
    pub(crate) figure: String,
}

impl Bar {
    /// The bar of a chance from 0 to 1.
    pub(crate) fn chance(label: String, value: f64) -> Bar {
        Bar { label, value, figure: format!("{:.2}%", 100.0 * value) }
    }
}

/// A blank line, the title, and a row for each bar.
pub(crate) fn chart(title: &str, bars: &[Bar]) -> String {
    let widest =
        |text: fn(&Bar) -> &String| bars.iter().map(|bar| text(bar).chars().count()).max().unwrap_or(0);
    let (labels, figures) = (widest(|bar| &bar.label), widest(|bar| &bar.figure));
    let highest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let mut chart = format!("\n{title}");
    for Bar { label, value, figure } in bars {
        let eighths = (value / highest * (WIDTH * 8) as f64).round() as usize;
        let row = format!(
            "\n  {label:<labels$}  {figure:>figures$}  {}{}",
            "█".repeat(eighths / 8),
            EIGHTHS[eighths % 8]
        );
        chart += row.trim_end();
    }
    chart
}
