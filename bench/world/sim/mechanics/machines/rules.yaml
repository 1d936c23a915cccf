# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # 1,200 minutes from 6am to 2am, and 100 for each hour after that.
  minutesPerDay: 1600

# A row is one thing that a machine does: `count` of the `input` and the `fuel` become one `output`
# after `minutes`. A machine must also be one of the `placeables` in ../placing/rules.yaml.
processes:
  - { machine: Furnace, input: Copper Ore, count: 5, fuel: { Coal: 1 }, minutes: 30, output: Copper Bar, status: confirmed }
  - { machine: Furnace, input: Iron Ore, count: 5, fuel: { Coal: 1 }, minutes: 120, output: Iron Bar, status: confirmed }
  - { machine: Furnace, input: Gold Ore, count: 5, fuel: { Coal: 1 }, minutes: 300, output: Gold Bar, status: confirmed }
  - { machine: Furnace, input: Iridium Ore, count: 5, fuel: { Coal: 1 }, minutes: 480, output: Iridium Bar, status: confirmed }
  - { machine: Furnace, input: Quartz, count: 1, fuel: { Coal: 1 }, minutes: 90, output: Refined Quartz, status: confirmed }
