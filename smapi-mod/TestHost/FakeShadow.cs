namespace StardewBench.TestHost;

/// <summary>As in the mod, a farmer that is never ticked, and whose deeds happen at once.</summary>
internal sealed class FakeShadow : IShadow
{
    private readonly string name;
    private readonly FakeFarm farm;
    private readonly Trouble trouble;

    public FakeShadow(string name, FakeFarm farm, Trouble trouble)
    {
        (this.name, this.farm, this.trouble) = (name, farm, trouble);
        Farmer = new(farm, trouble) { Bag = new(FakeData.Tools.Concat(FakeData.Gear.Where(item => item.Id != FakeRod.Baited)), 36) };
        farm.Mine.Shadows.Add(Farmer);
    }

    public FakeFarmer Farmer { get; }

    public IGoods Goods => Farmer.Goods;

    public int Threat => farm.Mine.ThreatAt(Farmer.Location, Farmer.Tile);

    public Vitals Read()
    {
        Player now = Farmer.Read();
        return new(now.Stamina, now.MaxStamina, now.Exhausted, now.Health, now.MaxHealth, now.Bag, now.Can, now.Levels);
    }

    public void Stand(string location, Point pixel, Direction facing) => Farmer.Place(location, pixel.TileOfPixel());

    public void KeepMapActive() => farm.Mine.Tick(Farmer.Location, Farmer.Tile);

    public void Use(int slot, Point tile)
    {
        trouble.MayThrow(name);
        if (Farmer.Bag.Slots[slot] is { Kind: not (ItemKind.Seed or ItemKind.Placeable), Planting: null } tool) Farmer.Work.Strike(tool, tile);
        else Farmer.Use(slot, tile);
        Farmer.Work.Collect(_ => true);
    }

    public void Gather(Point tile) => _ = Farmer.Work.PickUp(tile) || Farmer.Work.Pick(tile) || Farmer.Work.Unload(tile);

    public void Eat(int slot) => Farmer.Stamina = Math.Min(FakeFarmer.MaxStamina, Farmer.Stamina + Farmer.Bag.Spend(slot).Energy.GetValueOrDefault());

    public int Cast()
    {
        Farmer.Stamina -= FakeRod.Cost;
        return 60;
    }

    public bool Hook(int slot, Point tile) => true;

    public void Land() => Farmer.Bag.TryAdd(FakeRod.Catch, 1);
}
