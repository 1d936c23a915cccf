using StardewModdingAPI;

namespace StardewBench.Adapter;

/// <summary>The letters that edits have written. They join the game's own mail data, so its mailbox delivers them.</summary>
internal sealed class Letters
{
    private const string Asset = "Data/mail";

    private readonly Dictionary<string, string> written = new();
    private readonly IGameContentHelper content;

    public Letters(IModHelper helper)
    {
        content = helper.GameContent;
        helper.Events.Content.AssetRequested += (_, request) =>
        {
            if (written.Count > 0 && request.NameWithoutLocale.IsEquivalentTo(Asset)) request.Edit(AddTo);
        };
    }

    public void Post(MailEdit letter)
    {
        string items = string.Concat(letter.Items.Select(stack => $"%item id {Stacks.Sample(stack.Item).QualifiedItemId} {stack.Count} %%"));
        string money = letter.Money > 0 ? $"%action AddMoney {letter.Money} %%" : "";
        string key = $"StardewBench.Letter{written.Count}";
        written[key] = letter.Text.Replace('\n', '^') + money + items;
        content.InvalidateCache(asset => asset.NameWithoutLocale.IsEquivalentTo(Asset));
        Game1.player.mailbox.Add(key);
    }

    private void AddTo(IAssetData mail)
    {
        foreach ((string key, string text) in written) mail.AsDictionary<string, string>().Data[key] = text;
    }
}
