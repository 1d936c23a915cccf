namespace StardewBench.TestHost;

/// <summary>The fake farmer's dealings in items.</summary>
internal sealed class FakeGoods : IGoods
{
    private readonly FakeFarm farm;
    private readonly FakeFarmer farmer;

    public FakeGoods(FakeFarm farm, FakeFarmer farmer) => (this.farm, this.farmer) = (farm, farmer);

    private FakeBag Bag => farmer.Bag;

    public void Buy(int offer, int count)
    {
        if (farmer.Open is { Ready: true } shop) farm.Shops.Buy(shop.Read().Text, offer, count);
    }

    public Dictionary<string, Order> ReadOrders() => farm.Shops.ReadOrders();

    public bool TrySell(int slot, int count)
    {
        if (farmer.Location != "SeedShop" || Bag.Slots[slot] is not { Price: { } price } item || !FakeData.Crops.Any(crop => crop.Produce == item.Id)) return false;
        if (farmer.Open is { Ready: true }) farmer.Money += Bag.Spend(slot, count).Count * price;
        return true;
    }

    public void Ship(int slot, int count) => farm.Bin.Add(Bag.Spend(slot, count));

    public void Store(int slot, int count, Point chest) => InChest(chest, box => Move(Bag, slot, count, box));

    public void Withdraw(int index, int count, Point chest) => InChest(chest, box => Move(box, index, count, Bag));

    public void Load(int slot, Point machine) => farm.Furnaces.Load(Bag, slot, farmer.Location, machine);

    public IReadOnlyList<Need> BatchOf(int slot, Point machine) => farm.Furnaces.BatchOf(Bag.Slots[slot], farmer.Location, machine);

    public void Craft(string recipe)
    {
        Item?[] before = Bag.Slots.ToArray();
        bool Use(Need need)
        {
            int slot = Array.FindIndex(Bag.Slots, item => item?.Name == (need.Name == FakeData.AnyFish ? "Carp" : need.Name) && item.Count >= need.Count);
            if (slot >= 0) Bag.Spend(slot, need.Count);
            return slot >= 0;
        }
        if (!FakeData.Recipes[recipe].Needs.All(Use) || !Bag.TryAdd(FakeData.IdOf(recipe), 1)) before.CopyTo(Bag.Slots, 0);
        else if (recipe == "Scarecrow") farm.Journal.Finish("Advancement");
    }

    public void Give(int slot, string villager)
    {
        if (farm.Journal.TryDeliver(slot, villager)) return;
        Villager was = farm.Villagers[villager];
        farmer.Open = new(new[] { was.GiftsToday > 0 ? "One is enough." : "Thank you." });
        if (was.GiftsToday > 0) return;
        Bag.Spend(slot);
        farm.Villagers[villager] = was with { Friendship = was.Friendship + 45, GiftsToday = 1, GiftsThisWeek = was.GiftsThisWeek + 1 };
    }

    public bool TryDiscard(int slot, int count)
    {
        if (FakeData.Tools.Contains(Bag.Slots[slot])) return false;
        Bag.Spend(slot, count);
        return true;
    }

    private static void Move(FakeBag from, int slot, int count, FakeBag to)
    {
        if (from.Slots[slot] is { } item) to.TryAdd(item.Id, from.Spend(slot, Math.Min(count, to.Room(item.Id, item.Quality))).Count, item.Quality);
    }

    private void InChest(Point at, Action<FakeBag> change)
    {
        Dictionary<Point, Tile> tiles = farm.Tiles[farmer.Location];
        var box = new FakeBag(tiles[at].Thing?.Items ?? throw new InvalidOperationException($"There is no chest at {at}."), FakeData.ChestSlots);
        change(box);
        tiles[at] = FakeData.Placed("Chest", box.Stacks);
    }
}
