// Writing a game as it is shown and played: pictures and animations, and the file of --output.
#ifndef LIFE_RECORDER_H
#define LIFE_RECORDER_H

#include "rules/game/replace.h"
#include "rules/game/save.h"
#include "rules/views/animation.h"
#include "rules/views/view.h"

// Writes the game in any format. A picture is one frame, as the page asks for it.
bool save_as_shown(const Game *game, Destination to, Page page);

// ---- Animations

// An animation on its way into a file. The old file stays whole until the first pause. Later frames
// are added to the new one where it lies, and taken off again if that fails. Start it with the path
// alone.
typedef struct {
    const char *path;
    Animation animation;
    Replacement replacement;
    Output out;          // its file is NULL during a pause
    uint64_t length;     // of the file that is in its place, without the trailer; or 0
    uint64_t loop_start; // the generation where it began, or last came round to its beginning
    bool came_round;     // whether it has just done so, and left that frame out
} GifWriter;

// Adds a frame for each generation. Its state is a GifWriter, which outlasts the play.
extern const View GIF_VIEW;

// ---- --output

// All that is known of the file of --output. Start it with the destination, whose path may be NULL.
// Games are known by their serial numbers.
typedef struct {
    Destination to;
    bool written;      // whether the file has a game yet
    uint64_t game;     // that it has
    uint64_t revision; // of that game
    uint64_t put_off;  // the highest of the games whose frames were dropped in its favour
    GifWriter gif;
    GifWriter aside; // the file's animation, while another game is played
} Recorder;

static inline bool recorder_animates(const Recorder *recorder) {
    return recorder->to.path && recorder->to.format->picture;
}

// Gets ready for a play. Whatever comes of this, recorder_end must follow.
bool recorder_begin(Recorder *recorder, const Game *game, const Place *where);

// Brings the file up to date after a play, unless that has left the game unfit to be saved.
bool recorder_end(Recorder *recorder, Game *game, bool fit, bool paused, Page page);

// Returns the latest game that the file lacks as it now is, or NULL. It may be one that the present
// game has replaced.
Game *recorder_find_due(const Recorder *recorder, Game *present);

// Takes a game as it now is for written, though it is not.
void recorder_pass_over(Recorder *recorder, const Game *game);

// Writes that game, if there is one.
bool recorder_catch_up(Recorder *recorder, Game *present, Page page);

// Ends an animation, and frees it.
bool recorder_close(Recorder *recorder, const Place *where);

#endif
