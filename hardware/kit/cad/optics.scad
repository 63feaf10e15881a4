// What must hold for a build to read dice. The including file sets camera, picture_width, distance, windows and strips.
// A strip is [x, length, depth below the plate], lying along y. It may go on with its y and its turn.

lens = camera_named(camera);

// Through the plate, which bends the light and so seems a third thinner than it is.
dice_distance = distance + card + plate / 1.5;
half_view = [tan(lens[1] / 2), tan(lens[2] / 2)] * distance;
die_px = die * picture_width / (2 * dice_distance * tan(lens[1] / 2));
slant = max([for (window = windows) norm(window)]) / dice_distance;

// No strip lies deeper than the floor.
lamps = [for (s = strips) [s[0], s[1], min(s[2], inside.z - 2), len(s) > 3 ? s[3] : 0, len(s) > 4 ? s[4] : 0]];
function lamp_at(lamp) = [lamp[0], lamp[3]];

// The mask lies under the plate, so from the lens its holes must be drawn in to line up with the cups.
function hole(window) = window * distance / dice_distance;
// The plate is a mirror. The camera sees a strip in it, drawn in towards the lens by this much.
function shrink(lamp) = distance / (distance + lamp[2]);
function gap(window, lamp) =
    let(off = turned(window - lamp_at(lamp) * shrink(lamp), -lamp[4]), half = [strip_width, lamp[1]] * shrink(lamp) / 2)
    norm([max(0, abs(off.x) - half.x), max(0, abs(off.y) - half.y)]) - window_radius;

glare_gap = min([999, for (window = windows, lamp = lamps) gap(hole(window), lamp)]);
view_gap = min([for (window = windows, axis = [0, 1]) half_view[axis] - abs(hole(window)[axis]) - window_radius]);

assert(distance >= lens[3], "the camera cannot focus so near: raise distance");
assert(view_gap >= view_margin, "the camera does not see the whole of every window: raise distance");
assert(die_px >= least_die_px, "a die has too few pixels: lower distance, or use larger dice");
assert(glare_gap >= glare_margin, "a light's mirror image falls in a window: move the strips");
// These are the limits of cup_scene in vision/simulator/scenes.py.
assert(dice_distance >= (slant ? 180 : 90), "the reader has not been trained on dice so near: raise distance");
assert(slant <= 0.85, "the reader has not been trained on so steep a slant: move the windows in");
assert(plate >= 5, "a plate under 5 mm will not survive a slammed cup");
echo(picture_width = picture_width, die_px = die_px, view_gap = view_gap, glare_gap = glare_gap, slant = slant);
echo(distance = distance, dice_distance = dice_distance, half_view = half_view, window_radius = window_radius);
echo(folded = folded, windows = windows, holes = [for (window = windows) hole(window)], lamps = lamps);
echo(die = die, plate = plate, card = card, cup_height = cup_height, strip_width = strip_width);
