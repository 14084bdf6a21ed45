/*
** The changes that the engine makes to Lua itself. build.rs has every file of Lua include this one.
** Each of those files defines a macro of its own name first, such as lvm_c, which selects a part here.
** tests/modding/determinism.rs and budget.rs fail if a change of behaviour stops applying in a new release of Lua.
*/

/* Lua would seed the hashes of strings from addresses and the time. */
#define luai_makeseed(L) 0

/*
** Make `#t` independent of hashes.
**
** For a table with a gap, `#t` depends on the size of the table's array part, which Lua chooses anew whenever
** the hash part has no room for a key. Whether the node of a removed key counts as room is a matter of luck:
** it depends on the new key's hash, which may be an address, and on when the collector last ran.
**
** Here such a node always counts as room, so the array part changes only when the hash part is really full.
** A table that has only ever had numbers as keys involves no luck, and is left as Lua has it.
*/
#if defined(lvm_c) || defined(lapi_c)

#include "ltable.h"

/* A bit of Table.flags that Lua does not use: the table has had a key that is not a number. */
#define HAD_OTHER_KEYS (1 << 6)

/* Lua allocates unused nodes backwards from the end of the hash part; `lastfree` is the cursor. */
static int has_unused_node (Table *t) {
  while (t->lastfree > t->node && !keyisnil(t->lastfree - 1))
    t->lastfree--;
  return t->lastfree > t->node;
}

static int has_removed_key (const Table *t) {
  int i;
  for (i = 0; i < sizenode(t); i++)
    if (isempty(gval(gnode(t, i)))) return 1;
  return 0;
}

/* Rebuilds the hash part at the same size. `alimit` also remembers the last `#t`, so it must not change. */
static void reclaim_removed_keys (lua_State *L, Table *t) {
  unsigned int alimit = t->alimit;
  lu_byte flags = t->flags;
  luaH_resizearray(L, t, luaH_realasize(t));
  t->alimit = alimit;
  t->flags = flags;
}

static void steady_finishset (lua_State *L, Table *t, const TValue *key, const TValue *slot, TValue *value) {
  if (isabstkey(slot) && !ttisnil(value)) {
    if (!ttisnumber(key)) t->flags |= HAD_OTHER_KEYS;
    if ((t->flags & HAD_OTHER_KEYS) && !isdummy(t) && !has_unused_node(t) && has_removed_key(t))
      reclaim_removed_keys(L, t);
  }
  luaH_finishset(L, t, key, slot, value);
}

static void steady_set (lua_State *L, Table *t, const TValue *key, TValue *value) {
  steady_finishset(L, t, key, luaH_get(t, key), value);
}

static void steady_setint (lua_State *L, Table *t, lua_Integer index, TValue *value) {
  TValue key;
  setivalue(&key, index);
  steady_finishset(L, t, &key, luaH_getint(t, index), value);
}

/* Every assignment to a table, from Lua or from Rust, adds its key through one of these. */
#define luaH_finishset steady_finishset
#define luaH_set steady_set
#define luaH_setint steady_setint

#endif

/*
** Keep the tables of scripts from being weak.
**
** When a weak table loses an entry is up to the collector, and a script can set `__mode` at any time. So Lua looks
** for the key "(mode)" in a metatable instead, which is what the engine's own weak tables use.
*/
#if defined(ltm_c)

#include "lstring.h"

#define luaS_new(L, name) luaS_new(L, strcmp(name, "__mode") == 0 ? "(mode)" : name)

#endif

/*
** Keep garbage from counting against the memory limit.
**
** When an allocation fails, Lua collects its garbage and tries again, except for the buffers in which
** string.rep, table.concat and the like build their results. `resizebox` allocates those by calling `allocf`.
*/
#if defined(lauxlib_c)

LUA_API int (lua_gc) (lua_State *L, int what, ...);

static void *allocate_or_collect (lua_State *L, lua_Alloc allocate, void *ud, void *block,
                                  size_t old_size, size_t new_size) {
  void *result = allocate(ud, block, old_size, new_size);
  if (result != NULL || new_size == 0) return result;
  lua_gc(L, 2 /* LUA_GCCOLLECT, which lua.h defines further down */);
  return allocate(ud, block, old_size, new_size);
}

#define allocf(ud, block, old_size, new_size) allocate_or_collect(L, allocf, ud, block, old_size, new_size)

#endif

/*
** Look up a name in a table without a function call. This changes no result, and makes `chase` 2 to 3% faster.
**
** Each read of an entity's field searches two tables, its handle and its cache. Lua's interpreter is compiled apart
** from its tables, so the compiler cannot inline those searches by itself.
*/
#if defined(lvm_c)

static const TValue no_such_key = {ABSTKEYCONSTANT};

l_sinline const TValue *inline_getshortstr (Table *t, TString *name) {
  Node *node = gnode(t, lmod(name->hash, sizenode(t)));
  for (; !keyisshrstr(node) || gckey(node) != (GCObject *)name; node += gnext(node))
    if (gnext(node) == 0) return &no_such_key;
  return gval(node);
}

#define luaH_getshortstr inline_getshortstr
#define luaH_get(t, key) (ttisshrstring(key) ? inline_getshortstr(t, tsvalue(key)) : luaH_get(t, key))

#endif
