-- Press B to throw a bone. Dogs drop everything to fetch.
-- Game: strut
-- Solver: estimate

-- A level can change these, as in `params: { bone: { count: 5 } }`.
newParams({ bone = { count = 2, range = 6, nap = 6 } })

kind("bone", { token = "%", color = "yellow", emoji = "🦴" })

local function bonesLeft()
  return params.bone.count - (store.bonesThrown or 0)
end

command("bone", { key = "b", help = "throw a bone for the dogs" }, function()
  local landing = world.randomFreeCell(world.first("cat"), params.bone.range)
  if bonesLeft() <= 0 then
    refuse("You have no bones left.")
  elseif not landing then
    refuse("There is nowhere for a bone to land.")
  else
    store.bonesThrown = (store.bonesThrown or 0) + 1
    world.spawn("bone", landing)
    say("The bone lands at " .. landing .. ".")
  end
end)

hook("dog.turn", function(dog, previous)
  local bone = dog:nearest("bone")
  if not (bone and dog:walkToward(bone)) then
    return previous()
  end
  dog:because("it wants the bone at " .. bone.location)
  dog.demeanor, dog.action = "happy", "walking"
end)

hook("bone.visit", function(bone, visitor)
  if visitor:is("dog") then
    say("Dog " .. visitor.number .. " eats the bone, and dozes off.")
    visitor:sleep(params.bone.nap)
    bone:remove()
  end
end)

hook("view.status", function(previous)
  previous()
  status("Bones", bonesLeft(), "yellow")
end)
