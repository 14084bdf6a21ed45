---@meta
-- Everything that a script can use, described for the Lua language server. The game never runs this file.
-- The manual is docs/modding.md and docs/reference.md.

---The diagonals need `directions: 8` in game.yaml.
---@alias Direction "N"|"E"|"S"|"W"|"NE"|"SE"|"SW"|"NW"

---A name, or red, green and blue as in "#ff8700".
---@alias Color string|"plain"|"white"|"gray"|"red"|"orange"|"yellow"|"green"|"cyan"|"blue"|"magenta"|"brown"

---A cell's column letter and row number, such as "B3".
---@alias Location string

---A location, or an entity that is there.
---@alias Place Location|Entity

---A list of places, or a table whose keys are locations.
---@alias Places Place[]|table<Location, boolean>

---The handler that a hook had before. With no arguments, it is given the same ones.
---@alias Previous fun(...: any): any, any

-- Hooks -------------------------------------------------------------------------------------------

---The hooks of every game.
---@alias EngineHook
---| "level.build" # places what the map does not draw
---| "level.check" # reports, with level.problem, what makes the level unfit to play
---| "level.prepare" # the game's own set-up of a sound level
---| "level.start" # the level is ready, and no turn has been played
---| "level.finish" # the level has been won
---| "level.deal" # returns the id of one of level.choices, to play next
---| "turn.command" # (name) runs the player's command
---| "turn.end" # every entity has had its turn
---| "cell.enter" # (entity) an entity has moved into a cell
---| "view.status" # adds status lines, with status
---| "view.describe" # returns text about where the player is
---| "view.focus" # returns the place that the view follows
---| "view.visible" # returns the places that the player sees, or nil for all; and then those to draw dimmed
---| "view.danger" # returns the places to mark as dangerous
---| "view.overlay" # draws on cells, with paint
---| "program.finish" # (result, slots) the player's program has stopped
---| "solve.estimate" # returns the fewest turns that could win, or false and a reason
---| "solve.key" # returns text that is equal for positions that play out alike
---| "bot.choose" # returns the move that a bot plays, or its answer to a question

---The hooks of every kind, written after its name, as in "dog.turn".
---@alias KindHook
---| "turn" # (entity) its turn
---| "idle" # (entity) in place of its turn, while `skip` counts down
---| "spawn" # (entity) it has been drawn, scattered or spawned
---| "visit" # (entity, visitor) another entity has moved into its cell
---| "look" # (entity, look) changes how it is shown

---Sets a hook's handler. One more parameter, `previous`, is the handler that it had before.
---A kind's hook can be set for a kind that inherits from it, as in "beagle.chase".
---@param name EngineHook|string
---@param handler function
---@overload fun(name: "dog.turn"|"dog.wander"|"dog.idle"|"dog.spawn", handler: fun(dog: Dog, previous: Previous): any)
---@overload fun(name: "dog.chase"|"dog.bark"|"dog.bite", handler: fun(dog: Dog, cat: Cat, previous: Previous))
---@overload fun(name: "dog.visit", handler: fun(dog: Dog, visitor: AnyEntity, previous: Previous))
---@overload fun(name: "dog.look", handler: fun(dog: Dog, look: Look, previous: Previous))
---@overload fun(name: "cat.meow"|"cat.hiss"|"cat.turn"|"cat.idle"|"cat.spawn", handler: fun(cat: Cat, previous: Previous))
---@overload fun(name: "cat.claw", handler: fun(cat: Cat, dog: Dog, previous: Previous))
---@overload fun(name: "cat.visit", handler: fun(cat: Cat, visitor: AnyEntity, previous: Previous))
---@overload fun(name: "cat.look", handler: fun(cat: Cat, look: Look, previous: Previous))
---@overload fun(name: "catnip.visit", handler: fun(catnip: AnyEntity, visitor: AnyEntity, previous: Previous))
---@overload fun(name: "level.build"|"level.check"|"level.prepare"|"level.start"|"level.finish", handler: fun(previous: Previous))
---@overload fun(name: "turn.command", handler: fun(name: string, previous: Previous))
---@overload fun(name: "turn.end"|"view.status"|"view.overlay", handler: fun(previous: Previous))
---@overload fun(name: "cell.enter", handler: fun(entity: AnyEntity, previous: Previous))
---@overload fun(name: "view.describe"|"solve.key"|"bot.choose", handler: fun(previous: Previous): string?)
---@overload fun(name: "view.focus", handler: fun(previous: Previous): Place?)
---@overload fun(name: "view.visible"|"view.danger", handler: fun(previous: Previous): Places?, Places?)
---@overload fun(name: "program.finish", handler: fun(result: "won"|"lost"|"ended"|"endless", slots: integer, previous: Previous))
---@overload fun(name: "solve.estimate", handler: fun(previous: Previous): number|false|nil, string?)
function hook(name, handler) end

---Declares a hook of your own. It has as many parameters as this first handler.
---@param name string
---@param handler function
function newHook(name, handler) end

---Sets a kind's own version of its parent's hook, as in "mutt.turn". Unlike with `hook`, a later mod of the parent's
---hook then changes this kind too.
---@param name string
---@param handler function
function defaultHook(name, handler) end

---Runs a hook now, and returns what it returns.
---@param name EngineHook|string
---@param ... any
---@return any ...
function call(name, ...) end

---Runs a hook later: when the command, or the entity whose turn it is, has finished.
---@param name EngineHook|string
---@param ... any
function emit(name, ...) end

---Loads a module once. A library for plain Lua gets ordinary globals with `{ library = true }`.
---@param name string
---@param options? { library: boolean? }
---@return any
function require(name, options) end

-- Commands ----------------------------------------------------------------------------------------

---@class CommandOptions
---@field key? string|string[] one character, or "up", "down", "left", "right", "space", "enter" or "tab"
---@field words? string|string[] other things to type for it
---@field help? string a few words for the list of commands
---@field icon? string its picture in a program's slot
---@field free? boolean it spends no turn
---@field targets? function returns the places, the directions or the { word, help } pairs on offer; also the hook "targets.NAME"
---@field known? fun(): boolean while it returns false, the command is refused and left out of help

---Declares a command for the player, and its hook "command.NAME".
---@param name string
---@param options CommandOptions
---@param handler fun(target: any) with `targets`, it is given the chosen location, direction or word
function command(name, options, handler) end

---Puts a question to the player. The game waits, and the answer spends no turn.
---@param question string
---@param options (string|string[]|{ word: string, help: string? })[] each a word, or { word, help }
---@param hookName string a hook with one parameter, which is called with the chosen word
function ask(question, options, hookName) end

---Declares a test for a program's slots, and its hook "condition.NAME".
---@param name string
---@param options { help: string? }
---@param handler fun(): boolean?
function condition(name, options, handler) end

---Stops here, takes the whole turn back, and tells the player why.
---@param reason string
function refuse(reason) end

---Wins the level. The handler runs on, and the rest of the turn is skipped.
---@param message? string
function win(message) end

---Loses the game. The handler runs on, and the rest of the turn is skipped.
---@param message? string
function lose(message) end

---Adds to the score, or takes from it if `points` is negative.
---@param points integer
function award(points) end

-- Showing -----------------------------------------------------------------------------------------

---Adds a line to the message log. `print` does too, and takes any values.
---@param message string|number
function say(message) end

---Adds a status line. It works only in the hook "view.status".
---@param label string
---@param value any
---@param color? Color
function status(label, value, color) end

---@class Paint
---@field background? Color
---@field token? string one character, shown where the cell is empty; with a background, ":" by default
---@field note? string what plain play and the legend say of the cell

---Draws on a cell. It works only in the hook "view.overlay".
---@param place Place
---@param style Paint
function paint(place, style) end

---What a "look" hook may change.
---@class Look
---@field token string one character
---@field badge? string a second character, beside the token
---@field color Color
---@field emoji? string shown in place of the token, where emoji are on
---@field name string what lists call it
---@field note string a few words on its state
---@field sprite? string the name of a sprite
---@field mirrored boolean whether the sprite faces the other way
---@field hidden? boolean it is left off the board and the side panel
---@field facing? Direction the way that its picture faces, seen from above
---@field label? boolean|string text for the corner of its picture; true for its token and badge

---Each pose is a picture, or a list of frames. Write each row between bars: |o.o|
---@class Poses
---@field stand string|string[]
---@field walk? string|string[]
---@field jump? string|string[]
---@field fall? string|string[]
---@field north? string|string[] seen from above, where `stand` faces east
---@field south? string|string[]
---@field colors? table<string, string> makes it pixel art for a board seen from above, as in { o = "#ff8700" }

---Declares a picture, in up to four sizes, the smallest first.
---@param name string the kind that it shows, or any name for `look.sprite`
---@param ... Poses
function sprite(name, ...) end

-- Kinds -------------------------------------------------------------------------------------------

---@class ExtendOptions
---@field fields? table<string, any> each field's default, which also fixes its type
---@field help? table<string, string|false> a line for each field that level authors set; the editor hides the others
---@field blocks? boolean|string[] whether it keeps others out of its cell, or which kinds
---@field moves? boolean path search plans through it, and it does not block sight
---@field opaque? boolean whether it stops sight; by default, when it is an obstacle
---@field cost? integer what entering its cell counts for in a path, from 1 to 1000
---@field background? Color of its whole cell, under whatever stands there
---@field layer? integer of several things in a cell, the highest is drawn
---@field token? string one character
---@field color? Color
---@field emoji? string shown in place of the token, where emoji are on
---@field scenery? boolean it is left out of lists of who is where

---@class KindOptions: ExtendOptions
---@field is? string the kind whose options, fields, methods and hooks it inherits

---Declares a kind of entity, and returns the table for its methods.
---@param name string
---@param options? KindOptions
---@return table
function kind(name, options) end

---Adds fields or options to a kind, and returns the table for its methods.
---@param name string
---@param options? ExtendOptions
---@return table
function extend(name, options) end

---In `fields`: a field that holds one of these words, at first the first.
---@param ... string
---@return any
function oneOf(...) end

---In `fields`: a field that holds an entity, or nil. It turns nil when that entity is removed.
---@return any
function link() end

-- State -------------------------------------------------------------------------------------------

---The level's params, laid over the defaults of the game and its mods. Read-only.
---@class Params
---@field commands? string[] the commands that the level offers; nil for all
---@field maxTurns? integer the level is lost after this many turns
---@field lives integer the cat's lives at the start
---@field dog { sight: integer, room: integer, most: integer, nap: integer }
---@field goals { fish: integer, unseen: boolean, unhurt: boolean }
---@field bite { sleep: integer }
---@field meow { sleep: integer, rest: integer }
---@field hiss { rest: integer }
---@field claw { rest: integer }
---@field points { step: integer, struttingStep: integer, catnip: integer, struttingFinish: integer, [string]: integer }
---@field [string] any
params = {}

---Declares params and their defaults, which a level may then set.
---@param defaults table<string, any>
function newParams(defaults) end

---Saved state of this level. Assigning a table copies it, and reading one gives a live view.
---@type table<string|integer, any>
store = {}

---Saved state that lasts from level to level.
---@type table<string|integer, any>
memory = {}

-- The world ---------------------------------------------------------------------------------------

---The board, and everything on it.
---@class World
---@field width integer the number of columns
---@field height integer the number of rows
---@field turn integer the turns finished in this level
---@field score integer the points so far
world = {}

---The entity of a kind with the lowest id.
---@param kind string
---@return AnyEntity?
---@overload fun(kind: "cat"): Cat
---@overload fun(kind: "dog"): Dog?
---@overload fun(kind: "catnip"|"hero"|"player"): AnyEntity
function world.first(kind) end

---Every entity, or every one of a kind, in id order. Held ones are included.
---@param kind? string
---@return AnyEntity[]
---@overload fun(kind: "cat"): Cat[]
---@overload fun(kind: "dog"): Dog[]
function world.all(kind) end

---The entities in a cell, or those of a kind.
---@param place Place
---@param kind? string
---@return AnyEntity[]
---@overload fun(place: Place, kind: "dog"): Dog[]
function world.at(place, kind) end

---Makes an entity, or returns nil if the cell is blocked. It first acts in the next turn.
---@param kind string
---@param place Place
---@param fields? table<string, any>
---@return AnyEntity?
---@overload fun(kind: "dog", place: Place, fields?: table<string, any>): Dog?
function world.spawn(kind, place, fields) end

---The location of a column and a row, counted from 1; nil off the board.
---@param x integer
---@param y integer
---@return Location?
function world.location(x, y) end

---The column and the row of a place.
---@param place Place
---@return integer x
---@return integer y
function world.position(place) end

---The location one step from a place; nil off the board.
---@param place Place
---@param direction Direction
---@return Location?
function world.step(place, direction) end

---Whether a kind is another, or inherits from it.
---@param kind string
---@param ancestor string
---@return boolean
function world.inherits(kind, ancestor) end

---Text that is equal for two positions only if all their entities and `store` are. It is meant for "solve.key".
---@param ignored? string the names of kinds, of fields and of entries of `store` to leave out, separated by spaces
---@return string
function world.digest(ignored) end

---An empty cell, at least `distance` from `awayFrom` where the board allows; nil if it is full.
---@param awayFrom? Place
---@param distance? integer
---@return Location?
function world.randomFreeCell(awayFrom, distance) end

-- The level ---------------------------------------------------------------------------------------

---A level that can come next.
---@class Choice
---@field id string for the hook "level.deal" to return
---@field name string
---@field par integer?
---@field pars table<string, integer> as in `level.pars`
---@field kinds table<string, integer> how many of each kind its map draws

---The level in play.
---@class Level
---@field number integer counted from 1
---@field count integer? how many levels its campaign has; nil if it is endless
---@field name string its title
---@field par integer? the fewest turns or slots that win, if its file says
---@field pars table<string, integer> the par of each named case of its `prove`
---@field choices Choice[] the levels that can come next
---@field isDrawn boolean whether it has a map
---@field isMirrored boolean whether its campaign has dealt it left for right
---@field seed string the seed of the game, in digits
---@field amounts { kind: string, count: integer }[] what `place` asks for, while it is laid out
level = {}

---Whether the level's own file sets a param, such as "dog.sight".
---@param param string
---@return boolean
function level.sets(param) end

---Reports a fault in the level's file. It works only while the level is laid out.
---@param message string
---@param fix? string
---@param place? Place|string the cell of the map, or the name of the param, to point at
function level.problem(message, fix, place) end

---Puts `count` of a kind on random empty cells, or as many as fit.
---@param kind string
---@param count integer
---@param awayFrom? Place
---@param distance? integer
function level.scatter(kind, count, awayFrom, distance) end

---Keeps the first draw that returns 1 or more, or else the best. False if each returned nil.
---@param tries integer
---@param draw fun(): number?
---@return boolean
function level.bestOf(tries, draw) end

-- Entities ----------------------------------------------------------------------------------------

---Anything on the board.
---@class Entity
---@field id integer never used twice in a level
---@field kind string the name of its own kind
---@field location Location nil while it is held
---@field x integer its column, from 1; nil while it is held
---@field y integer its row, from 1; nil while it is held
---@field holder AnyEntity? who holds it
---@field exists boolean false once it has been removed
---@field opaque boolean whether it stops sight; it can be assigned, as for a door
---@field skip integer how many of its turns it will sit out
local Entity = {}

---An entity whose kind the editor does not know, so it allows any field.
---@class AnyEntity: Entity
---@field [string] any

---Whether it is of this kind, or of one that inherits from it.
---@param kind string
---@return boolean
function Entity:is(kind) end

---Takes one step, unless the way is blocked.
---@param direction Direction
---@return boolean moved
function Entity:move(direction) end

---Whether a step that way is open.
---@param direction Direction
---@return boolean
function Entity:canMove(direction) end

---Whether nothing in a cell blocks it, from wherever it stands.
---@param place Place
---@return boolean
function Entity:canEnter(place) end

---Jumps to a cell, unless it is blocked. This also puts down a held entity.
---@param place Place
---@return boolean arrived
function Entity:moveTo(place) end

---Takes the open step that ends closest to a place, with no thought for what lies beyond.
---@param place Place
---@return boolean moved
function Entity:moveToward(place) end

---Takes one step of a cheapest path around obstacles.
---@param place Place
---@return boolean moved
function Entity:walkToward(place) end

---Takes one step away, keeping out of dead ends. False if it is cornered.
---@param place Place
---@return boolean moved
function Entity:fleeFrom(place) end

---The steps to a place, ignoring obstacles.
---@param place Place
---@return integer
function Entity:distanceTo(place) end

---The steps to a place around obstacles, from here or from `start`; nil if there is no way.
---@param place Place
---@param start? Place
---@return integer?
function Entity:walkingDistanceTo(place, start) end

---A cheapest path around obstacles; nil if there is none.
---@param place Place
---@return Direction[]?
function Entity:pathTo(place) end

---Whether a place is one of the eight surrounding cells.
---@param place Place
---@return boolean
function Entity:isNear(place) end

---Whether a straight line to a place misses everything opaque, at any distance.
---@param place Place
---@return boolean
function Entity:canSee(place) end

---The locations that it sees, in reading order, at most `range` cells across and down.
---@param range integer
---@param facing? Direction only the quarter that lies this way
---@return Location[]
function Entity:visibleCells(range, facing) end

---The entities in the eight surrounding cells, or those of a kind, in id order.
---@param kind? string
---@return AnyEntity[]
---@overload fun(self: Entity, kind: "dog"): Dog[]
function Entity:neighbors(kind) end

---The closest other entity of a kind, among those that `accepts` agrees to.
---@param kind string
---@param accepts? fun(entity: AnyEntity): boolean?
---@return AnyEntity?
---@overload fun(self: Entity, kind: "dog", accepts?: fun(dog: Dog): boolean?): Dog?
function Entity:nearest(kind, accepts) end

---Takes an entity off the board, and carries it.
---@param item Entity
function Entity:hold(item) end

---What it holds, or those of a kind.
---@param kind? string
---@return AnyEntity[]
function Entity:items(kind) end

---Has it come to the next level, with its fields and all that it holds.
function Entity:carryOver() end

---Takes it out of the game.
function Entity:remove() end

---Gives the reason for what it does, for the inspector and for `run --trace`.
---@param reason string
function Entity:because(reason) end

---Shows up to 20 characters beside it for a moment.
---@param text string
function Entity:shout(text) end

-- The cast of Stray Cat Strut ---------------------------------------------------------------------
-- To tell the editor of a field that you add, write `---@class Dog` and `---@field` above your `extend`.

---@class Animal: Entity
---@field lives integer

---@class Cat: Animal
---@field attitude "calm"|"strut"|"panic"
---@field response "meow"|"hiss"|"claw" the last one used
---@field bitten boolean in this turn
---@field closest integer the least walking distance to the catnip so far
---@field streak integer calm steps in a row that each came closer
---@field meowRest integer turns until it can meow
---@field hissRest integer turns until it can hiss
---@field clawRest integer turns until it can claw
---@field loseLife fun(self: Cat) the last one loses the game
---@field restOf fun(self: Cat, response: "meow"|"hiss"|"claw"): integer turns until it can be used
---@field stepsToCatnip fun(self: Cat): integer? around obstacles; nil if there is no way

---@class Dog: Animal
---@field demeanor "happy"|"angry"
---@field action "walking"|"sleeping"|"barking"|"growling"|"attacking"
---@field number integer the digit that shows it
---@field bark fun(self: Dog, cat: Cat) turns angry, and emits "dog.bark"
---@field bite fun(self: Dog, cat: Cat) emits "dog.bite"
---@field sleep fun(self: Dog, turns: integer) sits out at least this many turns
---@field makePuppies fun(self: Dog) starts afresh far from the cat, and so does one more dog
