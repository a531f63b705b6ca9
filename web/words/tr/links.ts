import type { links as english } from '../en/links.js';

export const links: Record<keyof typeof english, string> = {
  LINK_CUT_SHORT:
    'Bu bağlantı yarıda kesilmiş: {expected} karakterden {have} tanesi ulaşmış. Sohbet programları uzun bağlantıları kesebilir. Metin dosyası olarak yeniden isteyin ya da daha kısasını isteyin.',
  'LINK_CUT_SHORT.start': 'Bu bağlantı daha başındayken kesilmiş. Yeniden isteyin.',
  LINK_DAMAGED: 'Bu bağlantı bozulmuş: bazı karakterleri yolda değişmiş ya da kaybolmuş. Yeniden isteyin.',
  'LINK_DAMAGED.contents': 'Bu bağlantı bozuk: eksiksiz ulaşmış, ama içindekiler bir model ve görünüm değil.',
  LINK_NEWER:
    'Bu bağlantı Accessor Lens’in daha yeni bir sürümünden (biçim {version}; bu sürüm en çok {known} okur). Kendi adresinde açın ya da güncelleyin.',
  'LINK_NEWER.rule':
    'Bu bağlantı Accessor Lens’in daha yeni bir sürümünden: bu sürüm {key} kuralını tanımıyor. Kendi adresinde açın ya da güncelleyin.',
  LINK_TOO_LARGE: 'Bu bağlantı açılınca {limit:bytes} sınırını aşıyor; bu yüzden açılmadı.',
  LINK_TOO_LONG: 'Bunun en kısa bağlantısı {needed} karakter tutuyor; izin verilen ise {maxLength}.',
  'LINK_TOO_LONG.inflated': 'Bir bağlantı en çok {limit:bytes} taşır; bunun için {size} bayt gerekiyor.',
  LINK_NOT_FETCHED: 'Bağlantı başka bir sunucudaki dosyayı gösteriyor; dosya indirilmedi: {url}',
  'LINK_NOT_FETCHED.redirect': '{from} başka bir sunucuya yönlendiriyor; dosya oradan indirilmedi: {url}',
  'LINK_NOT_FETCHED.hidden':
    '{from} başka bir adrese yönlendiriyor; tarayıcı nereye olduğunu söylemediği için dosya indirilmedi.',
  LINK_CHANGED:
    '{host} üzerindeki dosya, bağlantı oluşturulduktan sonra değişmiş; gönderenin gördüğü bundan farklı olabilir.',
  'LINK_CHANGED.example':
    'Bu örnek, bağlantı oluşturulduktan sonra değişmiş; gönderenin gördüğü bundan farklı olabilir.',
  'INVALID_ARGUMENT.base': 'Taban adres https://example.org/lens/ gibi bir http(s) adresi olmalı; verilen: "{value}".',
  'INVALID_ARGUMENT.carry': 'carry "address", "data", "file" ya da "excerpt" olmalı; verilen: "{value}".',
  'INVALID_ARGUMENT.noAddress': 'Bu model bir adresten açılmadı; bu yüzden bağlantı veriyi taşımak zorunda.',
  'INVALID_ARGUMENT.noViews': 'Görünümler gösterilmiyor; kaydedilecek bir resim yok.',
  REPORT_NEWER:
    'Bu rapor Accessor Lens’in daha yeni bir sürümünden (biçim {version}; bu sürüm en çok {known} okur). Güncelleyin ya da içindeki modeli tek başına açın.',
  REPORT_DAMAGED: '{name} bozuk; kaydedilen görünüm geri yüklenemiyor. Yanındaki modeli tek başına açın.',
  EXCERPT_DAMAGED: 'Bu alıntı bozuk: {at}, taşıdığı baytlarla uyuşmuyor.',
  NOT_FOR_AN_EXCERPT:
    'Bir alıntı, {at} için açık olan overrun, bufferOffset ya da textMode ayarını taşıyamaz. Bunları kapatın, dosyanın tamamına yetecek uzunlukta bir bağlantı seçin ya da ZIP kaydedin.',
  NOT_IN_EXCERPT: 'Bu alıntı {at} baytlarını taşımıyor.',
};
