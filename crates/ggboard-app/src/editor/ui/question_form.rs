//! One question in the list: a line that says what it asks, and its form while it is open.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::picture::{self, ObjectUrl};
use ggboard_rules::model::{Entry, Label, List, QuestionFile, data_url};
use ggboard_rules::shorten::shortened;
use ggboard_rules::{PictureHeader, limits};
use sycamore::prelude::{Signal, on_cleanup};

use super::controls::{Number, completed, field, focus, icon_button, input_of, text};
use super::icons::{self, icon};
use super::text::authored;
use crate::app::{App, Busy};
use crate::pictures::explain;

/// One of a question's entries, to read and to change.
type Part<T> = (fn(&QuestionFile) -> &Entry<T>, fn(&mut QuestionFile) -> &mut Entry<T>);

#[derive(Clone, Copy)]
struct Subject {
    app: &'static App,
    index: usize,
}

pub(super) fn question(app: &'static App, index: usize, open: Signal<Option<usize>>) -> Element {
    let (subject, is_open) = (Subject { app, index }, move || open.get() == Some(index));
    let title = move || {
        let text =
            subject.read(|question| shortened(question.text.as_str(), limits::NAME_CHARS).into_owned());
        format!("{}. {}", index + 1, if text.is_empty() { app.words().blank_question } else { &text })
    };
    let right = move || {
        subject.read(|question| shortened(&lines(&question.right), limits::NAME_CHARS).replace('\n', " · "))
    };
    let heading = html("button", "quiet")
        .test_id("listed-question")
        .state_with("aria-expanded", is_open)
        .child(authored(html("span", "text")).text_with(title))
        .child(authored(html("span", "muted")).text_with(right))
        .on("click", move |_| open.set((!is_open()).then_some(index)));
    html("li", "").child(heading).child(when(is_open, move || subject.form(open)))
}

fn lines(list: &Entry<List<Label>>) -> String {
    Vec::from_iter(list.items().map(|Label(answer)| answer.as_str())).join("\n")
}

impl Subject {
    fn read<T: Default>(self, read: impl FnOnce(&QuestionFile) -> T) -> T {
        self.app.read(|document| document.question(self.index).map(read).unwrap_or_default())
    }

    fn change(self, edit: impl FnOnce(&mut QuestionFile)) {
        self.app.change(|document| document.edit_question(self.index, edit));
    }

    fn form(self, open: Signal<Option<usize>>) -> Element {
        let (app, words) = (self.app, self.app.words());
        let seconds = Number::new(words.seconds, 1..=limits::QUESTION_SECONDS.into()).optional_field(
            app,
            words.usual_seconds,
            move || self.read(|question| question.seconds.get().copied()),
            move |seconds| self.change(|question| question.seconds = seconds.into()),
        );
        let remove = icon_button("round", icons::REMOVE, words.remove_question, move || {
            open.set(None);
            app.change(|document| document.remove_questions(self.index..self.index + 1));
            app.tell(words.questions_removed, &[]);
            focus(".add-question");
        });
        html("div", "stack card-form")
            .child(self.words(
                words.question_text,
                html("textarea", "").test_id("question-text"),
                (|it| &it.text, |it| &mut it.text),
            ))
            .child(self.answers(words.right_answers, "question-right", (|it| &it.right, |it| &mut it.right)))
            .child(self.answers(words.wrong_answers, "question-wrong", (|it| &it.wrong, |it| &mut it.wrong)))
            .child(self.words(
                words.explanation,
                html("textarea", ""),
                (|it| &it.explanation, |it| &mut it.explanation),
            ))
            .child(self.picture())
            .child(
                html("div", "row removable")
                    .child(self.words(words.topic, html("input", ""), (|it| &it.topic, |it| &mut it.topic)))
                    .child(seconds)
                    .child(remove),
            )
    }

    fn words(self, label: &'static str, input: Element, (get, set): Part<Label>) -> Element {
        let write = move |words: &str| {
            let edit = |question: &mut QuestionFile| *set(question) = Entry::of_words(words);
            self.app.act(|editor| {
                editor.keep_changing(label, |document| document.edit_question(self.index, edit))
            });
        };
        field(
            label,
            text(
                input,
                limits::MESSAGE_CHARS,
                move || self.read(|question| get(question).as_str().to_owned()),
                write,
            ),
        )
    }

    fn answers(self, label: &'static str, id: &'static str, (get, set): Part<List<Label>>) -> Element {
        let write = move |text: &str| {
            let answers: List<_> =
                text.lines().map(|line| Entry::of_words(line.trim())).filter(Entry::is_present).collect();
            self.change(|question| *set(question) = (!answers.is_empty()).then_some(answers).into());
        };
        let input = authored(html("textarea", "")).test_id(id).attr("rows", "3");
        field(label, completed(input, move || self.read(|question| lines(get(question))), write))
    }

    fn picture(self) -> Element {
        let (app, words) = (self.app, self.app.words());
        let embedded = derived(move || self.read(|question| question.picture.get().cloned()));
        let shown = live(move || {
            let url =
                embedded.with(|url| ObjectUrl::of_picture(&data_url::embedded(url.as_ref()?)?.ok()?).ok());
            let picture = url.as_ref().map(|url| {
                html("img", "question-picture")
                    .attr("alt", words.picture)
                    .attr("src", url.as_str().to_owned())
            });
            on_cleanup(move || drop(url));
            html("span", "").children(picture).into()
        });
        let input = html("input", "")
            .attr("type", "file")
            .attr("accept", "image/png,image/jpeg,image/webp")
            .test_id("question-picture");
        let input = input.on("change", move |event| {
            let Some(input) = input_of(&event) else { return };
            let file = input.files().and_then(|files| files.get(0));
            input.set_value("");
            file.into_iter().for_each(|file| app.work(Busy::Loading, self.take_picture(file)));
        });
        let remove = move || {
            icon_button("round", icons::CLOSE, words.remove_picture, move || {
                self.change(|question| question.picture = Entry::Absent)
            })
        };
        html("div", "row")
            .child(shown)
            .child(html("label", "button grow").child(icon(icons::PICTURE)).text(words.picture).child(input))
            .child(when(move || embedded.with(Option::is_some), remove))
    }

    async fn take_picture(self, file: web_sys::File) {
        let embedded = async {
            let file = picture::prepare_for_question(picture::read(&file).await?).await?;
            Ok(data_url::embed(
                PictureHeader::read(&file).map_err(picture::Error::Refused)?.media_type(),
                &file,
            ))
        };
        match embedded.await {
            Ok(url) => self.change(|question| question.picture = Some(url.into()).into()),
            Err(error) => self.app.error.set(Some(explain(self.app.words(), &file.name(), &error))),
        }
    }
}
