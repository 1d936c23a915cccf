namespace StardewBench.TestHost;

/// <summary>What the fake world's counters offer, and what has been ordered.</summary>
internal sealed class FakeShops
{
    private const string Upgrade = "Copper Axe";

    private readonly FakeFarm farm;
    private int? upgradeDue;
    private int? cartsDue;

    public FakeShops(FakeFarm farm) => this.farm = farm;

    private FakeFarmer Farmer => farm.Farmer;

    private FakeBag Bag => Farmer.Bag;

    public FakeMenu Open(string shop) => new(new[] { shop }) { Kind = MenuKind.Shop, Offers = () => DealsAt(shop).Select(deal => deal.Offer).ToArray() };

    /// <summary>Pierre serves while he stands at his post. The other keepers are never seen, and serve by the clock.</summary>
    public FakeMenu Ring(string location) =>
        (location == "SeedShop" ? farm.VillagerAt(location, FakeData.Posts["Pierre"]) == "Pierre" : farm.Time is >= 900 and < 1600)
            ? Open(location)
            : new(new[] { "Nobody is here." });

    public void Buy(string shop, int index, int count)
    {
        string name = DealsAt(shop).ElementAt(index).Offer.Name;
        while (count-- > 0 && DealsAt(shop).FirstOrDefault(one => one.Offer.Name == name) is { } deal)
        {
            if (!Farmer.TryPay(deal.Offer.Price, deal.Offer.Needs ?? Array.Empty<Cost>(), deal.Deliver)) return;
        }
    }

    public Dictionary<string, Order> ReadOrders() => new[] { (Name: Upgrade, Due: upgradeDue), (Name: Minecarts.Project, Due: cartsDue) }
        .Where(order => order.Due is not null)
        .ToDictionary(order => order.Name, order => new Order(order.Due > farm.DaysPlayed ? order.Due : null));

    public void Apply(OrderEdit edit)
    {
        if (edit.Name == Minecarts.Project) cartsDue = farm.DaysPlayed + edit.Days;
        else if (edit.Name == Upgrade && upgradeDue is null) upgradeDue = farm.DaysPlayed + edit.Days;
        else throw new BridgeException(ErrorCode.BadEdit, $"The test host takes orders only for one {Upgrade} and the {Minecarts.Project}.");
    }

    private IEnumerable<Deal> DealsAt(string shop) => shop switch
    {
        "SeedShop" => Pierres(),
        "Blacksmith" => Clints(),
        "ScienceHouse" => new[] { Goods("Wood", 10) },
        "AnimalShop" => new[] { Goods(FakeRanch.Hay, 50) },
        Stall.Shop => new[] { Goods("Strawberry Seeds", 100) },
        _ => throw new InvalidOperationException($"There is no shop called {shop}."),
    };

    private IEnumerable<Deal> Pierres()
    {
        yield return Goods("Parsnip Seeds", 20);
        if (!Farmer.Recipes.Contains("Grass Starter")) yield return new(new("Grass Starter Recipe", 1000, OfferKind.Recipe), () => Farmer.Recipes.Add("Grass Starter"));
        if (Bag.Slots.Length < 24) yield return Service(new("Large Pack", 2000, OfferKind.Backpack), () => Bag.Widen(24));
    }

    private IEnumerable<Deal> Clints()
    {
        if (upgradeDue <= farm.DaysPlayed) yield return new(new(Upgrade, 0), PickUp);
        if (upgradeDue is null && Bag.CountOf("Axe") > 0)
        {
            yield return Service(new(Upgrade, 2000, OfferKind.Order, new Cost[] { new("Axe", 1), new("Copper Bar", 5) }), () => upgradeDue = farm.DaysPlayed + 2);
        }
        if (Bag.CountOf("Geode") > 0) yield return new(new("Open Geode", 25, OfferKind.Geode, new Cost[] { new("Geode", 1) }), () => Bag.TryAdd(FakeData.IdOf("Stone"), 3));
    }

    private bool PickUp()
    {
        if (Bag.TryAdd(FakeData.IdOf(Upgrade), 1)) upgradeDue = null;
        return upgradeDue is null;
    }

    private Deal Goods(string name, int price) => new(new(name, price), () => Bag.TryAdd(FakeData.IdOf(name), 1));

    private static Deal Service(Offer offer, Action deed) => new(offer, () =>
    {
        deed();
        return true;
    });

    private sealed record Deal(Offer Offer, Func<bool> Deliver);
}
