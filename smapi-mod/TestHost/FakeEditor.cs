namespace StardewBench.TestHost;

internal sealed class FakeEditor : IEditor
{
    private readonly FakeFarm farm;
    private readonly FakeFarmer farmer;

    public FakeEditor(FakeFarm farm, FakeFarmer farmer) => (this.farm, this.farmer) = (farm, farmer);

    public void Apply(DateEdit edit) => farm.DaysPlayed = edit.DaysPlayed;

    public void Apply(TimeEdit edit) => farm.SetTime(edit.Time);

    public void Apply(WeatherEdit edit) => farm.SetWeather(edit.Weather);

    public void Apply(ForecastEdit edit) => farm.Forecast = new(edit.Days);

    public void Apply(PlaceEdit edit)
    {
        farmer.Place(edit.Location, new(edit.X, edit.Y));
        farmer.Face(Direction.Down);
    }

    public void Apply(MoneyEdit edit) => farmer.Money = edit.Money;

    public void Apply(StaminaEdit edit) => (farmer.Stamina, farmer.Exhausted) = (edit.Stamina, edit.Stamina <= 0);

    public void Apply(WaterEdit edit) => farmer.Bag.Water = edit.Water;

    public void Apply(LevelEdit edit) => farmer.Levels[(int)edit.Skill] = edit.Level;

    public void Apply(GiveEdit edit)
    {
        if (!Valley.Items.ContainsKey(edit.Item)) throw new BridgeException(ErrorCode.BadEdit, $"The test host has no item {edit.Item}.");
        if (!farmer.Bag.TryAdd(edit.Item, edit.Count)) throw new BridgeException(ErrorCode.BadEdit, $"The bag has no room for {edit.Count} of {edit.Item}.");
    }

    public void Apply(TakeEdit edit)
    {
        Item?[] slots = farmer.Bag.Slots;
        for (int slot = 0; slot < slots.Length; slot++)
        {
            if (slots[slot]?.Id == edit.Item) slots[slot] = null;
        }
    }

    public void Apply(ClearEdit edit)
    {
        Dictionary<Point, Tile> tiles = farm.Tiles[edit.Location];
        foreach (Point at in tiles.Keys.Where(edit.Covers).ToList()) tiles.Remove(at);
    }

    public void Apply(SoilEdit edit) => farm.Tiles[edit.Location][new(edit.X, edit.Y)] =
        new(false, edit.Watered ? Soil.Wet : farm.FreshSoil(edit.Location), edit.Crop is null ? null : CropOf(edit.Crop), null);

    public void Apply(ThingEdit edit) => farm.Tiles[edit.Location][new(edit.X, edit.Y)] = Valley.TileOf(edit.Kind);

    public void Apply(DialogueEdit edit) => farmer.Open = new(new[] { edit.Text }, edit.Choices.ToArray());

    private static Crop CropOf(Planting planting)
    {
        CropKind kind = Valley.Crops.FirstOrDefault(crop => crop.Seed == planting.Seed)
            ?? throw new BridgeException(ErrorCode.BadEdit, $"The test host has no seed {planting.Seed}.");
        Crop crop = Valley.Growing(kind, Math.Min(kind.Days, planting.DaysLeft));
        return planting.Dead ? Valley.Withered(crop) : crop;
    }
}
