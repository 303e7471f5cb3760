//! The dialog that asks first.

use ggboard_app::element::{html, live};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::widgets::{Control, button, paragraph, sentence};
use crate::browser;
use crate::page::Page;

pub(super) fn question(page: Page) -> View {
    live(move || {
        let Some(question) = page.question.get_clone() else { return View::new() };
        let dialog = html("dialog", "asking").attr("role", "alertdialog");
        let node: web_sys::HtmlDialogElement = dialog.node().unchecked_into();
        let shown = node.clone();
        browser::once_drawn(move || drop(shown.show_modal()));
        let answer = |class, index: usize| {
            let (node, question) = (node.clone(), question.clone());
            button(class, move || {
                // Closing it by hand gives the focus back.
                node.close();
                page.question.set(None);
                question.answers.get(index).into_iter().for_each(|answer| (answer.act)());
            })
        };
        let answers = question.answers.iter().enumerate().map(|(index, it)| {
            answer(if index == 0 { "primary" } else { "" }, index)
                .test_id(it.test_id)
                .text(it.label)
                .unhurried()
        });
        let cancel =
            answer("quiet", usize::MAX).test_id("cancel").attr("autofocus", "").text(page.words().cancel);
        let contents = html("div", "stack")
            .child(sentence(html("h2", "").attr("id", "asked"), question.title, &question.name, ""))
            .child(paragraph("muted", question.consequence).attr("id", "consequence"))
            .children(answers)
            .child(cancel);
        let dialog = dialog.attr("aria-labelledby", "asked").attr("aria-describedby", "consequence");
        dialog.child(contents).on("close", move |_| page.question.set(None)).into()
    })
}
