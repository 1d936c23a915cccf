using System.Threading.Channels;

namespace StardewBench.Core;

/// <summary>One client: cuts what it sends into lines, and writes replies without making the game wait.</summary>
internal sealed class Connection
{
    private static readonly byte[] Newline = { (byte)'\n' };

    private readonly Stream stream;
    private readonly Channel<byte[]> replies = Channel.CreateUnbounded<byte[]>();
    private volatile bool open = true;

    public Connection(Stream stream, Action<Line> deliver)
    {
        this.stream = stream;
        _ = Task.Run(() => UntilBroken(() => Read(deliver)));
        _ = Task.Run(() => UntilBroken(Write));
    }

    public bool IsOpen => open;

    public void Send(byte[] reply) => replies.Writer.TryWrite(reply);

    public void Close()
    {
        open = false;
        replies.Writer.TryComplete();
        stream.Dispose();
    }

    private async Task UntilBroken(Func<Task> work)
    {
        try
        {
            await work();
        }
        catch (Exception error) when (error is IOException or InvalidOperationException or OperationCanceledException)
        {
            // The client has gone, or a newer one has taken over.
        }
        finally
        {
            Close();
        }
    }

    private async Task Read(Action<Line> deliver)
    {
        byte[] buffer = new byte[64 * 1024];
        using var line = new MemoryStream();
        bool oversized = false;
        for (int count; (count = await stream.ReadAsync(buffer)) > 0;)
        {
            for (int start = 0; start < count;)
            {
                int newline = Array.IndexOf(buffer, Newline[0], start, count - start);
                int length = (newline < 0 ? count : newline) - start;
                oversized |= line.Length + length > Wire.MaxRequestBytes;
                if (!oversized) line.Write(buffer, start, length);
                if (newline < 0) break;
                deliver(new(this, oversized ? null : line.ToArray()));
                line.SetLength(0);
                oversized = false;
                start = newline + 1;
            }
        }
    }

    private async Task Write()
    {
        await foreach (byte[] reply in replies.Reader.ReadAllAsync())
        {
            await stream.WriteAsync(reply);
            await stream.WriteAsync(Newline);
        }
    }
}
