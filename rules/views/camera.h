// What part of a world the viewer shows, and how closely: zooming, moving and following.
#ifndef LIFE_CAMERA_H
#define LIFE_CAMERA_H

#include "rules/views/window.h"

// How a character shows its squares. It is made of dots, each of which stands for a block.
typedef enum {
    STYLE_SYMBOLS, // one dot, as the symbol of its least state
    STYLE_RAMP,    // one dot, as a character that is the heavier the fuller it is
    STYLE_HALVES,  // two dots, one above the other
    STYLE_BRAILLE, // four rows of two dots
} Style;

// Start it with all zeros but `fine` and `wide`. It then shows what the viewport asks for, until it
// is steered.
typedef struct {
    bool fine;   // whether it may use half blocks and Braille
    bool wide;   // whether symbols have a space between them
    bool by_age; // whether that gives the colours
    Viewport viewport;
    bool steered;
    bool following; // the counters
    bool placed;    // whether those have been fitted yet
    bool scaled;    // whether this step is the viewport's scale, and so keeps to symbols
    unsigned step;  // a character stands for 2^step rows
    Point middle;   // square
} Camera;

// What a camera comes to for one frame.
typedef struct {
    Style style;
    unsigned shift;   // a dot stands for 2^shift squares each way
    Size dots;        // in a character
    Box characters;   // that are shown, of which 0,0 starts at board_origin
    Range squares;    // that those stand for
    Point margin;     // the rows and columns of the room before the first character
    unsigned spacing; // the columns of the room from one character to the next
} Shot;

// Each of these is given the room for the picture, in characters.

// Brings the camera up to date, for a board whose counters may have changed. A viewport that is not
// the last one takes the place of any steering. It fails if that is all off the board.
bool camera_aim(Camera *camera, const World *world, Viewport viewport, Size room,
                const Place *where);

Shot camera_shot(const Camera *camera, const World *world, Size room);

// Moves by so many quarters of the room.
void camera_move(Camera *camera, const World *world, Size room, Point quarters);

// Zooms out by so many steps, or in.
void camera_zoom(Camera *camera, int steps);

// Has the next aim fit all the counters, and the later ones follow them.
void camera_fit(Camera *camera);

// Goes to a square a character, and moves if this square would not be in view.
void camera_show_square(Camera *camera, const World *world, Size room, Point square);

#endif
