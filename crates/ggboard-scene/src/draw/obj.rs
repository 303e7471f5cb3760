//! Fetches a model: OBJ through `bevy_obj`, with the colours of its MTL.

use std::path::Path;

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;
use ggboard_scene::material::tint;

use crate::page;
use crate::shape::Vertex;

/// The faces of one material.
pub(crate) struct Group {
    pub triangles: Vec<[Vertex; 3]>,
    /// The name of a file beside the model.
    pub texture: Option<String>,
    /// Whether it gives light of its own: its `Ke` is not black.
    pub shines: bool,
}

/// Reads `name.obj` from a folder of models.
pub(crate) async fn read(folder: &str, name: &str) -> Result<Vec<Group>, String> {
    let host = page::host();
    let file = host.model_file(folder, &format!("{name}.obj")).await;
    let bytes = file.map_err(|_| "it could not be fetched")?.to_vec();
    let mesh = bevy_obj::mesh::load_obj_as_mesh(&bytes, &default()).map_err(|error| error.to_string())?;
    let corners = corners(&mesh).ok_or("it has no faces")?;

    // That mesh lists the faces in the file's order, but not their materials.
    let obj = wobj::Obj::parse(&bytes).map_err(|error| error.to_string())?;
    let groups = obj.meshes();
    let library = match groups.iter().find_map(|group| group.mtllib()) {
        Some(path) => host.model_file(folder, &beside_the_model(path)).await.ok(),
        None => None,
    };
    let library = library.and_then(|file| wobj::Mtl::parse(&file.to_vec()).ok());
    let mut triangles = corners.as_chunks().0.iter();
    let group = |group: &wobj::ObjMesh| {
        let material = library.as_ref().zip(group.material()).and_then(|(library, name)| library.get(name));
        let texture = material.and_then(|material| material.diffuse_map.as_ref());
        let color =
            tint(material.and_then(|material| rgb(material.diffuse.as_ref())), texture.is_some()).extend(1.0);
        let count = group.triangulate().map_or(0, |(indices, _)| indices.0.len() / 3);
        Group {
            triangles: triangles
                .by_ref()
                .take(count)
                .map(|it| it.map(|corner| Vertex { color, ..corner }))
                .collect(),
            texture: texture.map(|map| beside_the_model(map.path())),
            shines: material
                .and_then(|material| rgb(material.emissive.as_ref()))
                .is_some_and(|it| it != Vec3::ZERO),
        }
    };
    Ok(groups.iter().map(group).collect())
}

fn rgb(color: Option<&wobj::ColorValue>) -> Option<Vec3> {
    if let &wobj::ColorValue::RGB(red, green, blue) = color? {
        Some(Vec3::new(red, green, blue))
    } else {
        None
    }
}

/// Modelling tools write paths of the artist's own disk; only the file's name means anything here.
fn beside_the_model(path: &Path) -> String {
    path.to_string_lossy().rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}

/// Those of each triangle in turn.
fn corners(mesh: &Mesh) -> Option<Vec<Vertex>> {
    let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()?;
    let normals = mesh.attribute(Mesh::ATTRIBUTE_NORMAL)?.as_float3()?;
    let uvs = match mesh.attribute(Mesh::ATTRIBUTE_UV_0) {
        Some(VertexAttributeValues::Float32x2(uvs)) => uvs.as_slice(),
        _ => &[],
    };
    let corner = |index: usize| {
        Some(Vertex {
            position: Vec3::from(*positions.get(index)?),
            normal: Vec3::from(*normals.get(index)?).normalize_or(Vec3::Y),
            uv: uvs.get(index).copied().unwrap_or_default().into(),
            color: Vec4::ONE,
        })
    };
    mesh.indices()?.iter().map(corner).collect()
}
