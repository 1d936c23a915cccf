namespace StardewBench.TestHost;

/// <summary>The fake world's furnaces and incubators. As in the game, each counts its own minutes down.</summary>
internal sealed class FakeMachines
{
    private const int IncubationMinutes = 9000;

    private static readonly Need Fuel = new("Coal", 1);

    private static readonly (Need Input, string Output, int Minutes)[] Smelts =
    {
        (new("Copper Ore", 5), "Copper Bar", 30),
        (new("Iron Ore", 5), "Iron Bar", 120),
    };

    private readonly FakeFarm farm;
    private readonly Dictionary<(string Location, Point At), int> minutesLeft = new();

    public FakeMachines(FakeFarm farm) => this.farm = farm;

    public IReadOnlyList<Need> BatchOf(Item? input, string location, Point at) => IsIncubator(location, at)
        ? Array.Empty<Need>()
        : Smelts.Where(smelt => smelt.Input.Name == input?.Name).SelectMany(smelt => new[] { smelt.Input, Fuel }).ToList();

    public void Load(FakeBag bag, int slot, string location, Point at)
    {
        if (IsIncubator(location, at))
        {
            if (bag.Slots[slot]?.Name == "Egg") Fill(location, at, new(bag.Spend(slot).Name, 1), IncubationMinutes);
            return;
        }
        var (input, output, minutes) = Smelts.FirstOrDefault(smelt => smelt.Input.Name == bag.Slots[slot]?.Name);
        int fuel = Array.FindIndex(bag.Slots, item => item?.Name == Fuel.Name);
        if (input is null || bag.Slots[slot]?.Count < input.Count || fuel < 0) return;
        bag.Spend(slot, input.Count);
        bag.Spend(fuel, Fuel.Count);
        Fill(location, at, new(output, 1), minutes);
    }

    public void Fill(string location, Point at, Output output, int minutes)
    {
        if (minutes > 0) minutesLeft[(location, at)] = minutes;
        Set(location, at, minutes > 0 ? new(MachineStatus.Working, output, Machines.DueAfter(minutes, farm.DaysPlayed, farm.Time)) : new(MachineStatus.Ready, output));
    }

    public bool Collect(FakeBag bag, string location, Point at)
    {
        if (IsIncubator(location, at) || MachineAt(location, at) is not { Status: MachineStatus.Ready, Output: { } output } || !bag.TryAdd(FakeData.IdOf(output.Name), output.Count)) return false;
        Set(location, at, Machines.Empty);
        return true;
    }

    /// <summary>Called once the clock has moved. An edit of the clock passes no minutes, and so moves what is due.</summary>
    public void Pass(int minutes)
    {
        foreach (((string location, Point at), int left) in minutesLeft.ToList())
        {
            minutesLeft.Remove((location, at));
            if (MachineAt(location, at) is { Status: MachineStatus.Working, Output: { } output }) Fill(location, at, output, left - minutes);
        }
    }

    private bool IsIncubator(string location, Point at) => farm.Tiles[location].GetValueOrDefault(at)?.Thing?.Name == FakeCarpenter.Incubator;

    private Machine? MachineAt(string location, Point at) => farm.Tiles.GetValueOrDefault(location)?.GetValueOrDefault(at)?.Thing?.Machine;

    private void Set(string location, Point at, Machine machine)
    {
        if (farm.Tiles[location][at] is { Thing: { } thing } tile) farm.Tiles[location][at] = tile with { Thing = thing with { Machine = machine } };
    }
}
