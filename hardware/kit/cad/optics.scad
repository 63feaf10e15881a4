// What must hold for a build to read dice. The including file sets camera, picture_width, distance, windows and strips.
// distance runs from the lens to the plate. A strip lies along y, as [x, length, depth below the plate].

lens = [for (c = cameras) if (c[0] == camera) c][0];
assert(lens != undef, str("no camera is called ", camera));

// Through the plate and the jar's floor, which bend the light and so seem a third thinner than they are.
dice_distance = distance + ledge + (plate + jar_wall) / 1.5;
half_view = [tan(lens[1] / 2), tan(lens[2] / 2)] * distance;
die_px = die * picture_width / (2 * dice_distance * tan(lens[1] / 2));

// The mask lies under the plate, so from the lens its holes must be drawn in to line up with the cups.
function hole(window) = window * distance / dice_distance;
// The plate is a mirror. This is where the camera sees a strip in it, as [x, length, width].
function mirrored(strip) = [strip[0], strip[1], strip_width] * distance / (distance + strip[2]);
function gap(window, image) =
    norm([max(0, abs(window.x - image[0]) - image[2] / 2), max(0, abs(window.y) - image[1] / 2)]) - window_radius;

glare_gap = min([for (window = windows, strip = strips) gap(hole(window), mirrored(strip))]);
view_gap = min([for (window = windows, axis = [0, 1]) half_view[axis] - abs(hole(window)[axis]) - window_radius]);
spacing = min([999, for (a = windows, b = windows) if (a != b) norm(a - b)]);

assert(distance >= lens[3], "the camera cannot focus so near: raise distance");
assert(view_gap >= view_margin, "the camera does not see the whole of every window: raise distance");
assert(die_px >= least_die_px, "a die has too few pixels: lower distance, or use larger dice");
assert(glare_gap >= glare_margin, "a light's mirror image falls in a window: move the strips");
assert(spacing >= 2 * brim_radius + 14, "there is no room for the stops between the cups");
for (window = windows)
    assert(norm(window - hole(window)) + window_radius + play <= brim_radius, "a cup does not cover its window");
assert(plate >= 5, "a plate under 5 mm will not survive a slammed cup");
echo(picture_width = picture_width, die_px = die_px, view_gap = view_gap, glare_gap = glare_gap);

// The plate from above: the camera's view, the windows, and the lights' images.
module optics() {
    color("LightSteelBlue") slab(1) square(2 * half_view, center = true);
    color("White") slab(2) for (window = windows) translate(hole(window)) circle(window_radius);
    color("DarkOrange") slab(3) for (strip = strips) let(image = mirrored(strip))
        translate([image[0], 0]) square([image[2], image[1]], center = true);
}
