-- The tick policy under LÖVE, drawing a wall of plain bricks and a ball.
local STEP = 1 / 60
local x, carried = 0, 0

local function draw()
  love.graphics.clear()
  for n = 0, 77 do
    love.graphics.rectangle("fill", 328 + n % 13 * 48, 120 + math.floor(n / 13) * 24, 46, 22)
  end
  love.graphics.circle("fill", 328 + x % 624, 500, 7)
  love.graphics.present()
end

function love.run()
  love.window.setMode(1280, 720, { vsync = 1 })
  love.timer.step()
  return function()
    love.event.pump()
    for name in love.event.poll() do
      if name == "quit" then return 0 end
    end
    local mode, dt = select(3, love.window.getMode()), love.timer.step()
    local vsync = mode.vsync > 0
    if vsync and mode.refreshrate > 0 then
      local refreshes = dt * mode.refreshrate
      dt = (refreshes < 1.3 and refreshes > 1 / 1.3) and 1 / mode.refreshrate or math.min(dt, 1 / 20)
    end
    carried = carried + dt
    local steps = math.floor(carried / STEP)
    carried, x = carried - steps * STEP, x + steps * 6
    if steps > 0 then draw() end
    if not (vsync and steps > 0) then love.timer.sleep(0.001) end
  end
end
