//! From the files that a host chose to a pack, with a picture that is fit to send.

use ggboard_app::picture;
use ggboard_net::{BoardPack, Ground};
use ggboard_rules::model::{BoardFile, Entry, Pixels, QuestionFile};
use ggboard_rules::shorten::shortened;
use ggboard_rules::{Board, PictureError, PictureHeader, ProblemKind, limits};

use crate::trouble::Trouble;
use crate::world;

/// The longest side that every WebGL2 device can draw, in pixels. More would be sent for nothing.
const LONGEST_SIDE_PX: u32 = 2048;
/// About ten seconds for each guest on a poor mobile link.
const PICTURE_BYTES: usize = 2 << 20;

pub(crate) struct Packed {
    pub(crate) pack: BoardPack,
    /// Why the board lies on a plain ground, if it was not meant to.
    pub(crate) lack: Option<Trouble>,
    /// The board's file, if a picture may be chosen for it next.
    pub(crate) waiting: Option<Vec<u8>>,
}

pub(crate) async fn pack(files: Vec<web_sys::File>, waiting: Option<Vec<u8>>) -> Result<Packed, Trouble> {
    let (file, pictures) = sort(files, waiting).await?;
    let beside = pictures.first().map(|(_, file)| file.clone());
    let board = Board::read_with_picture(&file, |_| beside.clone()).map_err(Trouble::Invalid)?;
    let file = with_fit_questions(file, &board).await.ok_or(Trouble::QuestionPicture)?;
    if board.is_world() {
        let (file, flaws) =
            world::with_pictures(&file, &board, &pictures, fit).await.ok_or(Trouble::Unreadable)?;
        let waiting =
            flaws.iter().any(|flaw| flaw.kind() == ProblemKind::MissingPicture).then(|| file.clone());
        let lack = (!flaws.is_empty()).then_some(Trouble::Flawed(flaws));
        return Ok(Packed { pack: BoardPack::new(&file, Ground::Plain)?, lack, waiting });
    } else if pictures.len() > 1 {
        return Err(Trouble::NotOneBoard);
    }
    let Some(original) = board.picture().map(|picture| picture.bytes().to_vec()).or(beside) else {
        let lack = board
            .picture_file()
            .map(|name| Trouble::PictureMissing(shortened(name, limits::NAME_CHARS).into_owned()));
        return Ok(Packed { pack: BoardPack::new(&file, Ground::Plain)?, lack, waiting: Some(file) });
    };
    let (ground, lack) = match fit(original).await {
        Some(picture) => (Ground::Picture(picture), None),
        None => (Ground::Plain, Some(Trouble::PictureDamaged)),
    };
    let bare = without_picture(&file, &board).ok_or(Trouble::Unreadable)?;
    Ok(Packed { pack: BoardPack::new(bare.as_bytes(), ground)?, lack, waiting: None })
}

async fn fit(picture: Vec<u8>) -> Option<Vec<u8>> {
    Some(picture::prepare(picture, LONGEST_SIDE_PX, PICTURE_BYTES).await.ok()?.file)
}

/// The board's file, and the pictures beside it with their names.
async fn sort(
    files: Vec<web_sys::File>,
    waiting: Option<Vec<u8>>,
) -> Result<(Vec<u8>, Vec<(String, Vec<u8>)>), Trouble> {
    let (mut boards, mut pictures) = (Vec::new(), Vec::new());
    for file in files {
        // The reader holds a board of version 1 to its own, lower limit.
        let limit =
            if file.type_().starts_with("image/") { limits::FILE_BYTES } else { limits::FILE_BYTES_V2 };
        if file.size() > limit as f64 {
            return Err(Trouble::FileTooLarge(file.name(), limit));
        }
        let bytes = picture::read(&file).await.map_err(|_| Trouble::FileUnreadable(file.name()))?;
        match PictureHeader::read(&bytes) {
            Err(error @ PictureError::TooLarge { .. }) => return Err(Trouble::Picture(error)),
            Err(error) if file.type_().starts_with("image/") => return Err(Trouble::Picture(error)),
            Err(_) => boards.push(bytes),
            Ok(_) => pictures.push((file.name(), bytes)),
        }
    }
    let board = boards.pop().or(waiting).filter(|_| boards.is_empty());
    Ok((board.ok_or(Trouble::NotOneBoard)?, pictures))
}

/// The board's file without its picture, and with the size that the picture gave it, so that the tiles stay
/// aligned with a shrunk one.
fn without_picture(file: &[u8], board: &Board) -> Option<String> {
    let mut file = BoardFile::read(file).ok()?.into_value()?;
    file.image = Entry::Absent;
    (file.width, file.height) = (Pixels::new(board.width()).into(), Pixels::new(board.height()).into());
    Some(Entry::from(file).compact())
}

/// The board's file, with its questions' pictures small enough for a class.
async fn with_fit_questions(file: Vec<u8>, board: &Board) -> Option<Vec<u8>> {
    if board.questions().iter().all(|question| question.picture.is_none()) {
        return Some(file);
    }
    let (mut file, mut questions) = (BoardFile::read(&file).ok()?.into_value()?, board.questions().to_vec());
    for picture in questions.iter_mut().filter_map(|question| question.picture.as_mut()) {
        *picture = picture::prepare_for_question(std::mem::take(picture)).await.ok()?;
    }
    file.questions = questions.iter().map(QuestionFile::from).collect();
    Some(Entry::<BoardFile>::from(file).compact().into_bytes())
}
