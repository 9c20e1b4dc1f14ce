//! What a demo's own shaders are given.

use glam::{Vec4, vec2, vec3};
use stage::film::{Coat, Film, Program, Uniform};
use stage::paint::Colour;
use stage::space::{Mesh, Role};

#[test]
fn uniforms_are_read_from_both_shaders_once_each() {
    let vertex = "uniform mat4 to_clip;\nuniform vec4 lamps[8], fog;  // and; more";
    let fragment = "uniform vec4 fog;\n// uniform float not;\nuniform sampler2D scene;";
    let program = Program::on_meshes(&[vertex], &[fragment], Coat::Solid);
    let expected = [("to_clip", 16, 1), ("lamps", 4, 8), ("fog", 4, 1), ("scene", 0, 1)];
    assert_eq!(
        program.uniforms(),
        expected.map(|(name, floats, count)| Uniform { name, floats, count })
    );
}

#[test]
fn a_draw_sees_the_last_value_set_before_it() {
    let (mut film, blur) = (Film::default(), Program::on_screen(&[""], Coat::Paint));
    film.set("way", vec2(1.0, 0.0));
    film.cover(&blur);
    film.set("way", vec2(0.0, 1.0));
    film.cover(&blur);
    assert_eq!([film.value("way", 1), film.value("way", 3)], [[1.0, 0.0], [0.0, 1.0]]);
    assert!(film.value("never", 3).is_empty());
}

#[test]
fn a_surface_faces_the_way_of_columns_cross_rows() {
    let corner = |column, row| (vec3(column as f32, row as f32, 0.0), Vec4::ZERO, Colour::WHITE);
    let mesh = Mesh::new(Role::Solid, |mesh| mesh.surface([3, 2], corner));
    assert_eq!((mesh.vertices().len(), mesh.indices().len()), (12, 36));
    for triangle in mesh.indices().chunks(3) {
        let [a, b, c] = [0, 1, 2].map(|at| mesh.vertices()[usize::from(triangle[at])].point);
        assert_eq!((b - a).cross(c - a), vec3(0.0, 0.0, 1.0));
    }
}
