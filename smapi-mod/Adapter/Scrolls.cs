using StardewValley.Locations;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>Reads and fills the Community Center's bundles, as its menu would.</summary>
internal static class Scrolls
{
    public const string Unlocked = "ccDoorUnlock";
    public const string Examined = "seenJunimoNote";
    public const string Invited = "wizardJunimoNote";
    public const string Readable = "canReadJunimoText";

    private const string Gold = "-1";
    private const int Rooms = 6;

    private static readonly Dictionary<string, string> Labels = new()
    {
        ["-4"] = "Fish (Any)",
        ["-5"] = "Egg (Any)",
        ["-6"] = "Milk (Any)",
        ["182"] = "Large Brown Egg",
    };

    /// <summary>By the game's text of a bundle, which is parsed once.</summary>
    private static readonly Dictionary<(string, string), Plan> Parsed = new();

    private static CommunityCenter Center => Game1.RequireLocation<CommunityCenter>("CommunityCenter");

    private static Farmer Who => Game1.player;

    public static Dictionary<string, Bundle> Read() => Plans().ToDictionary(plan => plan.Name, Describe);

    public static void Offer(string name, int index)
    {
        Plan plan = Named(name);
        if (plan.Gold is { } gold)
        {
            Who.Money -= gold;
            Complete(plan, rewarded: true);
            return;
        }
        int place = Unmet(plan)[index];
        BundleNeed need = plan.Needs[place];
        int left = need.Count;
        var slots = Enumerable.Range(0, Who.Items.Count).Where(slot => Who.Items[slot] is { } item && need.Ids.Contains(item.QualifiedItemId) && item.Quality >= need.Quality);
        foreach (int slot in slots.OrderBy(slot => Who.Items[slot].Quality).ToList())
        {
            if (left > 0) left -= Stacks.Split(Who.Items, slot, left).Stack;
        }
        Meet(plan, place, rewarded: true);
    }

    public static void TakeReward(string name)
    {
        Plan plan = Named(name);
        if (!Center.bundleRewards[plan.Id] || RewardOf(plan.RewardText) is not { } item || !Who.couldInventoryAcceptThisItem(item)) return;
        Who.addItemToInventoryBool(item);
        Center.bundleRewards[plan.Id] = false;
    }

    public static void Mark(BundleEdit edit)
    {
        Plan plan = Named(edit.Bundle);
        foreach (string item in edit.Items)
        {
            int place = Unmet(plan).FirstOrDefault(at => plan.Needs[at].Ids.Contains(item), -1);
            if (place < 0) throw new BridgeException(ErrorCode.BadEdit, $"The bundle {plan.Name} does not need {item}.");
            Meet(plan, place, rewarded: false);
        }
        if (edit.Items.Count == 0) Complete(plan, rewarded: false);
    }

    private static IEnumerable<Plan> Plans() => Who.mailReceived.Contains("JojaMember")
        ? Enumerable.Empty<Plan>()
        : Game1.netWorldState.Value.BundleData.Select(entry => Parse(entry.Key, entry.Value)).Where(plan => plan.Area is >= 0 and < Rooms);

    private static Plan Named(string name) => Plans().First(plan => plan.Name == name);

    /// <summary>The key is `room/id`, and the text `name/reward/needs/colour/how many it takes`.</summary>
    private static Plan Parse(string key, string text)
    {
        if (Parsed.TryGetValue((key, text), out Plan? known)) return known;
        (string[] where, string[] fields) = (key.Split('/'), text.Split('/'));
        string[][] rows = ArgUtility.SplitBySpace(fields[2]).Chunk(3).ToArray();
        int? gold = rows[0][0] == Gold ? int.Parse(rows[0][1]) : null;
        BundleNeed[] needs = gold is null ? rows.Select(NeedOf).ToArray() : Array.Empty<BundleNeed>();
        int takes = int.TryParse(fields.ElementAtOrDefault(4), out int some) ? some : rows.Length;
        Reward? reward = RewardOf(fields[1]) is { } item ? new(item.QualifiedItemId, item.Name, item.Stack) : null;
        return Parsed[(key, text)] = new(int.Parse(where[1]), fields[0].Replace(",", ""), where[0], CommunityCenter.getAreaNumberFromName(where[0]), needs, takes, gold, fields[1], reward);
    }

    private static BundleNeed NeedOf(string[] row)
    {
        string[] ids = int.TryParse(row[0], out int category) && category < 0
            ? Game1.objectData.Where(entry => entry.Value.Category == category).Select(entry => $"(O){entry.Key}").ToArray()
            : new[] { ItemRegistry.QualifyItemId(row[0]) ?? row[0] };
        string name = Labels.GetValueOrDefault(row[0]) ?? ItemRegistry.GetDataOrErrorItem(row[0]).InternalName;
        return new(name, ids, int.Parse(row[1]), int.Parse(row[2]));
    }

    /// <summary>The text is a type, an id and a count. A ring is an object, and `BO` a big craftable.</summary>
    private static GameItem? RewardOf(string text) => ArgUtility.SplitBySpace(text) is { Length: >= 3 } words
        ? ItemRegistry.Create($"({words[0] switch { "R" => "O", "BO" => "BC", var type => type }}){words[1]}", int.Parse(words[2]), allowNull: true)
        : null;

    /// <summary>The places in the bundle's full list of the needs that are still open.</summary>
    private static int[] Unmet(Plan plan) => Enumerable.Range(0, plan.Needs.Length).Where(place => !Center.bundles[plan.Id][place]).ToArray();

    private static int Missing(Plan plan) =>
        Math.Max(0, plan.Takes - Center.bundles[plan.Id].Take(Math.Max(1, plan.Needs.Length)).Count(met => met));

    private static Bundle Describe(Plan plan)
    {
        int missing = Missing(plan);
        var scroll = (Microsoft.Xna.Framework.Point)(Names.ScrollTile.Call(Center, plan.Area) ?? Microsoft.Xna.Framework.Point.Zero);
        BundleStatus status = missing == 0 ? BundleStatus.Done
            : !Who.mailReceived.Contains(Unlocked) ? BundleStatus.Locked
            : !Who.hasOrWillReceiveMail(Readable) ? BundleStatus.Unreadable
            : Center.shouldNoteAppearInArea(plan.Area) ? BundleStatus.Open
            : BundleStatus.Hidden;
        return new(
            Room: plan.Room,
            Scroll: new(Center.Name, scroll.X, scroll.Y),
            Status: status,
            Needs: missing == 0 ? Array.Empty<BundleNeed>() : Unmet(plan).Select(place => plan.Needs[place]).ToArray(),
            Missing: missing,
            Gold: plan.Gold,
            Reward: missing > 0 || Center.bundleRewards[plan.Id] ? plan.Reward : null);
    }

    private static void Meet(Plan plan, int place, bool rewarded)
    {
        Center.bundles.FieldDict[plan.Id][place] = true;
        if (Missing(plan) == 0) Complete(plan, rewarded);
    }

    /// <summary>The game knows a finished bundle by all of its flags being set.</summary>
    private static void Complete(Plan plan, bool rewarded)
    {
        var flags = Center.bundles.FieldDict[plan.Id];
        for (int place = 0; place < flags.Count; place++) flags[place] = true;
        Center.bundleRewards[plan.Id] = rewarded;
        if (Plans().Any(other => other.Area == plan.Area && Missing(other) > 0)) return;
        Center.markAreaAsComplete(plan.Area);
        // The game's own mark takes only while the farmer is in the building, and an edit comes from anywhere.
        Center.areasComplete[plan.Area] = true;
        Center.areaCompleteReward(plan.Area);
        if (!rewarded && plan.Area == CommunityCenter.AREA_Pantry) RealOrders.RepairGreenhouse();
        if (!rewarded && plan.Area == CommunityCenter.AREA_BoilerRoom) Who.mailReceived.Add(RealOrders.MinecartsFlag);
    }

    private sealed record Plan(int Id, string Name, string Room, int Area, BundleNeed[] Needs, int Takes, int? Gold, string RewardText, Reward? Reward);
}
