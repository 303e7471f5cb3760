//! Puts a world's pictures inside its file, and says what it has to be played without.

use ggboard_rules::model::{BoardFile, Entry, Pixels, data_url};
use ggboard_rules::{Board, Map, PictureHeader, Problem, ProblemKind, check};

/// `chosen` are files with their names. `fit` makes a picture fit to send, unless it is damaged.
pub(crate) async fn with_pictures(
    file: &[u8],
    board: &Board,
    chosen: &[(String, Vec<u8>)],
    fit: impl AsyncFn(Vec<u8>) -> Option<Vec<u8>>,
) -> Option<(Vec<u8>, Vec<Problem>)> {
    // One picture for the one map that needs it may have any name.
    let is_only = chosen.len() == 1 && board.maps().iter().filter_map(Map::picture_file).count() == 1;
    let load = |path: &str| {
        let is_it =
            |name: &str| is_only || path.rsplit('/').next().is_some_and(|own| own.eq_ignore_ascii_case(name));
        chosen.iter().find(|(name, _)| is_it(name)).map(|(_, file)| file.clone())
    };
    let report = check(file, load);
    let is_of_maps = |problem: &&Problem| {
        matches!(problem.kind(), ProblemKind::MissingPicture | ProblemKind::UnknownMap | ProblemKind::BadMap)
    };
    let mut flaws: Vec<Problem> = report.warnings().iter().filter(is_of_maps).cloned().collect();

    let (mut model, mut has_damage) = (BoardFile::read(file).ok()?.into_value()?, false);
    for (entry, map) in model.maps.get_mut()?.iter_mut().zip(report.board()?.maps()) {
        let (Some(entry), Some(picture)) = (entry.get_mut(), map.picture()) else { continue };
        // With the size that the picture gave it, the tiles stay aligned with a shrunk one.
        (entry.width, entry.height) = (Pixels::new(map.width()).into(), Pixels::new(map.height()).into());
        let fitted = fit(picture.bytes().to_vec()).await.unwrap_or_default();
        let media_type = PictureHeader::read(&fitted).map(PictureHeader::media_type);
        has_damage |= media_type.is_err();
        entry.image = Some(data_url::embed(media_type.unwrap_or_default(), &fitted).into()).into();
    }
    let file = Entry::<BoardFile>::from(model).compact().into_bytes();
    if has_damage {
        // A picture that could not be decoded is now an empty one, which the checker names.
        flaws = check(&file, |_| None).warnings().iter().filter(is_of_maps).cloned().collect();
    }
    Some((file, flaws))
}
