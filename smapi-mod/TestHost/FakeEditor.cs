namespace StardewBench.TestHost;

internal sealed class FakeEditor : IEditor
{
    private readonly FakeFarm farm;
    private readonly FakeFarmer farmer;
    private readonly Party party;

    public FakeEditor(FakeFarm farm, FakeFarmer farmer, Party party) => (this.farm, this.farmer, this.party) = (farm, farmer, party);

    public void Apply(DateEdit edit) => farm.SetDate(edit.DaysPlayed);

    public void Apply(TimeEdit edit) => farm.SetTime(edit.Time);

    public void Apply(WeatherEdit edit) => farm.SetWeather(edit.Weather);

    public void Apply(ForecastEdit edit) => farm.Forecast = new(edit.Days);

    public void Apply(PlaceEdit edit)
    {
        farmer.Place(edit.Location, new(edit.X, edit.Y));
        farmer.Face(Direction.Down);
    }

    public void Apply(MoneyEdit edit) => farmer.Money = edit.Money;

    public void Apply(StaminaEdit edit) => (Who(edit.Player).Stamina, Who(edit.Player).Exhausted) = (edit.Stamina, edit.Stamina <= 0);

    public void Apply(WaterEdit edit) => farmer.Water = edit.Water;

    public void Apply(LevelEdit edit)
    {
        (farmer.Levels[(int)edit.Skill], farmer.Experience[(int)edit.Skill]) = (edit.Level, FakeData.Experience[edit.Level]);
        if (edit is { Skill: Skill.Farming, Level: > 0 }) farmer.Recipes.Add("Scarecrow");
    }

    public void Apply(GiveEdit edit) => Fill(Who(edit.Player).Bag, edit.Item, edit.Count, edit.Quality ?? 0);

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
        new(false, edit.Watered ? Soil.Wet : farm.FreshSoil(edit.Location), edit.Crop is null ? null : CropOf(edit.Crop), null, edit.Fertilizer is null ? null : ItemOf(edit.Fertilizer).Name);

    public void Apply(ThingEdit edit) => farm.Tiles[edit.Location][new(edit.X, edit.Y)] = FakeData.TileOf(edit.Kind);

    public void Apply(SaplingEdit edit) =>
        farm.Tiles[edit.Location][new(edit.X, edit.Y)] = new(edit.Stage > 0, null, null, new(ThingKind.Tree, "Sapling", edit.Stage < 3 ? 1 : 5, null));

    public void Apply(ObjectEdit edit)
    {
        Item item = ItemOf(edit.Item);
        var box = new FakeBag(Array.Empty<Item>(), item.Name == "Chest" ? FakeData.ChestSlots : 0);
        foreach (Lot lot in edit.Holds) Fill(box, lot.Item, lot.Count);
        farm.Tiles[edit.Location][new(edit.X, edit.Y)] = item.Kind == ItemKind.Placeable ? FakeData.Placed(item.Name, box.Stacks) : FakeData.Pickup(item.Name);
    }

    public void Apply(MachineEdit edit) => farm.Furnaces.Fill(edit.Location, new(edit.X, edit.Y), new(ItemOf(edit.Item).Name, edit.Count), edit.Minutes);

    public void Apply(MailEdit edit)
    {
        foreach (Lot lot in edit.Items) ItemOf(lot.Item);
        farmer.Letters.Enqueue(edit);
    }

    public void Apply(RecipeEdit edit) => farmer.Recipes.Add(
        FakeData.Recipes.ContainsKey(edit.Recipe) ? edit.Recipe : throw new BridgeException(ErrorCode.BadEdit, $"The test host has no recipe {edit.Recipe}."));

    public void Apply(BackpackEdit edit) => farmer.Bag.Widen(edit.Slots);

    public void Apply(OrderEdit edit) => farm.Shops.Apply(edit);

    public void Apply(FriendshipEdit edit) => farm.Villagers[edit.Villager] = farm.Villagers[edit.Villager] with { Friendship = edit.Points };

    public void Apply(VillagerEdit edit) =>
        farm.Villagers[edit.Villager] = farm.Villagers[edit.Villager] with { Location = edit.Location, X = edit.X, Y = edit.Y };

    public void Apply(DialogueEdit edit) => farmer.Open = new(new[] { edit.Text }, edit.Choices.ToArray());

    public void Apply(HealthEdit edit) => Who(edit.Player).Health = edit.Health;

    public void Apply(LowestFloorEdit edit) => farmer.LowestFloor = edit.Floor;

    public void Apply(ShortcutEdit edit)
    {
        Dictionary<Point, Tile> tiles = farm.Tiles[edit.Location];
        Point at = new(edit.X, edit.Y);
        if (edit.Work == Work.Clear) tiles.Remove(at);
        else if (edit.Work == Work.Hoe) tiles[at] = new(false, farm.FreshSoil(edit.Location), null, null);
        else if (edit.Work == Work.Water) tiles[at] = tiles[at] with { Soil = Soil.Wet };
        else if (tiles[at].Crop is { } crop && farmer.Bag.TryAdd(FakeData.KindOf(crop).Produce, 1)) tiles[at] = tiles[at] with { Crop = null };
    }

    public void Apply(StockEdit edit, Queue<Point> room)
    {
        if (edit.Nodes?.Count > 0 || edit.Pickups?.Count > 0) throw new BridgeException(ErrorCode.BadEdit, "The test host stocks no other nodes, and no pickups.");
        farm.Mine.Stock(farmer.Location, edit.Monsters, room);
        Dictionary<Point, Tile> tiles = farm.Tiles[farmer.Location];
        tiles.Clear();
        var things = Enumerable.Repeat(FakeData.TileOf(Placeable.Stone), edit.Stones).Concat(Enumerable.Repeat(FakeData.CopperNode, edit.Copper));
        foreach (Tile thing in edit.Ladder ? things.Append(FakeData.Ladder) : things) tiles[room.Dequeue()] = thing;
    }

    private FakeFarmer Who(string? id) => party.Find(id ?? Party.Farmer) is Companion { Shadow: FakeShadow shadow } ? shadow.Farmer : farmer;

    private static Item ItemOf(string id) =>
        FakeData.Items.GetValueOrDefault(id) ?? throw new BridgeException(ErrorCode.BadEdit, $"The test host has no item {id}.");

    private static void Fill(FakeBag bag, string id, int count, int quality = 0)
    {
        if (!bag.TryAdd(ItemOf(id).Id, count, quality)) throw new BridgeException(ErrorCode.BadEdit, $"There is no room for {count} of {id}.");
    }

    private static Crop CropOf(Planting planting)
    {
        CropKind kind = FakeData.Crops.FirstOrDefault(crop => crop.Seed == planting.Seed)
            ?? throw new BridgeException(ErrorCode.BadEdit, $"The test host has no seed {planting.Seed}.");
        Crop crop = FakeData.Growing(kind, Math.Min(kind.Days, planting.DaysLeft));
        return planting.Dead ? FakeData.Withered(crop) : crop;
    }
}
